@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(21) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(22) var<storage, read_write> grain_contacts_: array<vec4u>;
@group(0) @binding(23) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(24) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(25) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(26) var<storage, read> point_: array<vec4u>;
@group(0) @binding(27) var<storage, read_write> point_next_: array<vec4u>;
@group(0) @binding(28) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(30) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(31) var<storage, read_write> grain_next_: array<vec4u>;
@group(0) @binding(32) var<storage, read_write> wake_: array<u32>;
@group(0) @binding(33) var<storage, read_write> wake_next_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[10u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[14u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[13u].x;
			let v16 = signature_[15u].x;
			let v17 = v16 + v6;
			let v18 = grain_[v17];
			let v19 = bitcast<f32>(v18.x);
			let v20 = bitcast<f32>(v18.y);
			let v21 = bitcast<f32>(v18.z);
			let v22 = v15 + v6;
			let v23 = point_[v22];
			let v24 = bitcast<f32>(v23.x);
			let v25 = bitcast<f32>(v23.y);
			let v26 = bitcast<f32>(v23.z);
			let v27 = (v18.w & 255u);
			let v28 = ((v18.w >> 8u) & 255u);
			let v29 = ((v18.w >> 16u) & 255u);
			let v30 = (v18.w >> 24u);
			let v31 = signature_[16u].x;
			let v32 = v31 * 4u + v6;
			let v33 = wake_[v32];
			let v34 = (v33 != 0u);
			if v34 {
				wake_[v32] = 0u;
			}
			let v35 = ((v30 != 2u) | v34);
			var v36 = v35;
			if (!v35) {
				v36 = ((((v12 * v12) + (v13 * v13)) + (v14 * v14)) > 0f);
			}
			var v37 = 2u;
			var v38 = v28;
			var v39 = v21;
			var v40 = v20;
			var v41 = v19;
			var v42 = v14;
			var v43 = v13;
			var v44 = v12;
			var v45 = v26;
			var v46 = v25;
			var v47 = v24;
			if v36 {
				let v48 = signature_[10u].x;
				let v49 = v48 + ((v11.w >> 24u) & 15u) * 6u;
				let v50 = bitcast<f32>(materials_[v49 + 1u].x);
				let v51 = bitcast<f32>(materials_[v49 + 2u].z);
				let v52 = bitcast<f32>(materials_[v49 + 2u].w);
				let v53 = bitcast<f32>(materials_[v49 + 3u].y);
				let v54 = bitcast<f32>(materials_[v49 + 3u].z);
				let v55 = signature_[1u].y;
				let v56 = bitcast<f32>(signature_[0u].z);
				let v57 = bitcast<f32>(signature_[1u].x);
				let v58 = bitcast<f32>(signature_[2u].y);
				let v59 = bitcast<f32>(signature_[2u].x);
				let v60 = bitcast<f32>(signature_[1u].w);
				let v61 = (v12 + (v57 * v60));
				let v62 = (v13 + (v57 * v59));
				let v63 = (v14 + (v57 * v58));
				let v64 = (v56 * 0.0078125f);
				let v65 = (v64 * f32(v27));
				let v66 = (v56 * 0.1f);
				let v67 = select(0f, v66, (v54 > 0f));
				let v68 = (((v55 >> 16u) ^ v55) * 2246822507u);
				let v69 = (((v68 >> 13u) ^ v68) * 3266489909u);
				let v70 = ((v69 >> 16u) ^ v69);
				let v71 = (v60 + 0f);
				let v72 = (v59 + 1e-12f);
				let v73 = (v58 + 0f);
				let v74 = inverseSqrt((((v73 * v73) + ((v72 * v72) + (v71 * v71))) + 1e-30f));
				let v75 = (v71 * v74);
				let v76 = (v72 * v74);
				let v77 = (v73 * v74);
				let v78 = (v29 == 255u);
				var v79 = 0u;
				if ((v29 + 4294967295u) < 254u) {
					let v80 = signature_[11u].x;
					let v81 = signature_[9u].z;
					let v82 = v80 + v6;
					var v83 = 0u;
					var v84 = 0u;
					var v85 = u32();
					loop {
						let v86 = v83;
						let v87 = v84;
						let v88 = v82 + (v87 * v81);
						let v89 = grain_contacts_[v88];
						let v90 = v15 + (v89.x & 16777215u);
						let v91 = point_[v90];
						let v92 = (bitcast<f32>(v91.x) - v24);
						let v93 = (bitcast<f32>(v91.y) - v25);
						let v94 = (bitcast<f32>(v91.z) - v26);
						let v95 = (v67 + (v64 * f32(((v89.x >> 24u) + 128u))));
						let v96 = ((u32(((((v89.z | v89.y) | v89.w) != 0u) | ((((v92 * v92) + (v93 * v93)) + (v94 * v94)) < (v95 * v95)))) << v87) | v86);
						let v97 = (v87 + 1u);
						if (v97 == v29) {
							v85 = v96;
							break;
						}
						else {
							v83 = v96;
							v84 = v97;
							continue;
						}
					}
					v79 = v85;
				}
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				var v106 = 0f;
				var v107 = 0f;
				var v108 = 0u;
				var v109 = 0u;
				var v110 = 0u;
				if (v79 != 0u) {
					let v111 = (v30 == 2u);
					let v112 = (v30 == 0u);
					let v113 = (v67 > 0f);
					let v114 = (v54 / v50);
					let v115 = (v19 * v65);
					let v116 = (v20 * v65);
					let v117 = (v21 * v65);
					let v118 = signature_[11u].x;
					let v119 = signature_[9u].z;
					let v120 = signature_[16u].z;
					let v121 = (1f / v56);
					let v122 = (v56 * (-0.004f));
					let v123 = (1f / v57);
					let v124 = (v123 * 0.199809f);
					let v125 = (v123 * 0.6f);
					let v126 = (v56 * 0.004f);
					let v127 = (v126 * 2f);
					let v128 = (v123 * 0.033333335f);
					let v129 = (v56 * 8f);
					let v130 = v118 + v6;
					var v131 = 0f;
					var v132 = v79;
					var v133 = 0f;
					var v134 = 0f;
					var v135 = 0f;
					var v136 = 0f;
					var v137 = 0f;
					var v138 = 0f;
					var v139 = 0f;
					var v140 = 0f;
					var v141 = 0f;
					var v142 = 0u;
					var v143 = 0u;
					var v144 = 0u;
					var v145 = f32();
					var v146 = f32();
					var v147 = f32();
					var v148 = f32();
					var v149 = f32();
					var v150 = f32();
					var v151 = f32();
					var v152 = f32();
					var v153 = f32();
					var v154 = f32();
					var v155 = u32();
					var v156 = u32();
					var v157 = u32();
					loop {
						let v158 = v131;
						let v159 = v132;
						let v160 = v133;
						let v161 = v134;
						let v162 = v135;
						let v163 = v136;
						let v164 = v137;
						let v165 = v138;
						let v166 = v139;
						let v167 = v140;
						let v168 = v141;
						let v169 = v142;
						let v170 = v143;
						let v171 = v144;
						let v172 = v130 + (countTrailingZeros(v159) * v119);
						let v173 = grain_contacts_[v172];
						let v174 = (v173.x & 16777215u);
						let v175 = v15 + v174;
						let v176 = point_[v175];
						let v177 = (bitcast<f32>(v176.x) - v24);
						let v178 = (bitcast<f32>(v176.y) - v25);
						let v179 = (bitcast<f32>(v176.z) - v26);
						let v180 = v9 + v174;
						let v181 = motion_[v180];
						let v182 = bitcast<f32>(v181.x);
						let v183 = bitcast<f32>(v181.y);
						let v184 = bitcast<f32>(v181.z);
						let v185 = v16 + v174;
						let v186 = grain_[v185];
						let v187 = bitcast<f32>(v186.x);
						let v188 = bitcast<f32>(v186.y);
						let v189 = bitcast<f32>(v186.z);
						let v190 = ((v186.w >> 8u) & 255u);
						let v191 = (v186.w >> 24u);
						let v192 = (v191 == 2u);
						let v193 = (v191 == 0u);
						let v194 = (!(v111 | v192));
						let v195 = (v194 & (v112 | v193));
						if (v112 & v192) {
							let v196 = v120 * 4u + v174;
							wake_next_[v196] = 1u;
						}
						let v197 = ((v169 | u32(v193)) & 255u);
						let v198 = (v64 * f32(((v173.x >> 24u) + 128u)));
						let v199 = (((v177 * v177) + (v178 * v178)) + (v179 * v179));
						let v200 = inverseSqrt((v199 + 1e-30f));
						var v201 = (v177 * v200);
						var v202 = (v178 * v200);
						var v203 = (v179 * v200);
						if (v199 < 1e-24f) {
							let v204 = min(v6, v174);
							let v205 = (((v204 >> 16u) ^ v204) * 2246822507u);
							let v206 = (((v205 >> 13u) ^ v205) * 3266489909u);
							let v207 = ((max(v6, v174) + 2654435769u) + ((v206 >> 16u) ^ v206));
							let v208 = (((v207 >> 16u) ^ v207) * 2246822507u);
							let v209 = (((v208 >> 13u) ^ v208) * 3266489909u);
							let v210 = ((v209 >> 16u) ^ v209);
							let v211 = ((f32((v210 & 1023u)) + (-511.5f)) * 0.001953125f);
							let v212 = ((f32(((v210 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
							let v213 = ((f32(((v209 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
							let v214 = inverseSqrt(((v213 * v213) + ((v211 * v211) + (v212 * v212))));
							let v215 = select((-v214), v214, (v6 < v174));
							v201 = (v211 * v215);
							v202 = (v212 * v215);
							v203 = (v213 * v215);
						}
						let v216 = (v198 - (v199 * v200));
						let v217 = min(v200, v121);
						var v218 = v162;
						var v219 = v161;
						var v220 = v160;
						if v113 {
							let v221 = (v114 * min(max(((v216 / v67) + 1f), 0f), 1f));
							v218 = (v162 + (v221 * v203));
							v219 = (v161 + (v221 * v202));
							v220 = (v160 + (v221 * v201));
						}
						var v222 = true;
						if (v216 <= select(v122, 0f, (((v173.z | v173.y) | v173.w) == 0u))) {
							if v194 {
								grain_contacts_[v172] = vec4u(v173.x, 0u, 0u, 0u);
							}
							v222 = false;
						}
						var v223 = v158;
						var v224 = v220;
						var v225 = v219;
						var v226 = v218;
						var v227 = v163;
						var v228 = v164;
						var v229 = v165;
						var v230 = v166;
						var v231 = v167;
						var v232 = v168;
						var v233 = v170;
						var v234 = v171;
						if v222 {
							let v235 = (v182 - v12);
							let v236 = (v183 - v13);
							let v237 = (v184 - v14);
							let v238 = (v198 - v65);
							let v239 = (v115 + (v238 * v187));
							let v240 = (v116 + (v238 * v188));
							let v241 = (v117 + (v238 * v189));
							let v242 = (v56 * (v187 - v19));
							let v243 = (v56 * (v188 - v20));
							let v244 = (v56 * (v189 - v21));
							let v245 = (1f / f32(max(max(v28, v190), 2u)));
							let v246 = (v124 * min((v245 * 12f), 1f));
							let v247 = (v125 * v245);
							let v248 = bitcast<f32>((((((v173.y & 3u) | ((v173.z << 2u) & 12u)) | ((v173.w << 4u) & 48u)) << 23u) + 788529152u));
							let v249 = (f32(i32(u32(i32(v173.y) >> 17u))) * v248);
							let v250 = (f32(i32(u32(i32(v173.z) >> 17u))) * v248);
							let v251 = (f32(i32(u32(i32(v173.w) >> 17u))) * v248);
							let v252 = select(0f, 1f, v195);
							let v253 = (((v235 * v201) + (v236 * v202)) + (v237 * v203));
							let v254 = (v235 - (v201 * v253));
							let v255 = (v236 - (v202 * v253));
							let v256 = (v237 - (v203 * v253));
							let v257 = (((v241 * v202) - (v240 * v203)) + v254);
							let v258 = (((v239 * v203) - (v241 * v201)) + v255);
							let v259 = (((v240 * v201) - (v239 * v202)) + v256);
							let v260 = (v252 * (v57 * v217));
							let v261 = (v201 - (v260 * v254));
							let v262 = (v202 - (v260 * v255));
							let v263 = (v203 - (v260 * v256));
							let v264 = ((v251 * v263) + ((v249 * v261) + (v250 * v262)));
							let v265 = (v249 - (v261 * v264));
							let v266 = (v250 - (v262 * v264));
							let v267 = (v251 - (v263 * v264));
							let v268 = ((v203 * v267) + ((v201 * v265) + (v202 * v266)));
							let v269 = (((v216 * 0.5f) - ((v57 * (-v264)) / v246)) - v126);
							let v270 = (v252 * v246);
							let v271 = max(((v270 * (min((-v253), (v123 * (v126 + v216))) + select(0f, min((v128 * (v127 + v269)), v129), (v269 > 0f)))) - v264), 0f);
							let v272 = max((v271 - (v247 * v253)), 0f);
							let v273 = max(v271, v272);
							let v274 = (v270 * 0.25f);
							let v275 = ((v274 * v257) + (v265 - (v201 * v268)));
							let v276 = ((v274 * v258) + (v266 - (v202 * v268)));
							let v277 = ((v274 * v259) + (v267 - (v203 * v268)));
							let v278 = (v247 * 0.25f);
							let v279 = ((v278 * v257) + v275);
							let v280 = ((v278 * v258) + v276);
							let v281 = ((v278 * v259) + v277);
							let v282 = min(((v51 * v273) * inverseSqrt((((v281 * v281) + ((v279 * v279) + (v280 * v280))) + 1e-30f))), 1f);
							let v283 = (v270 * 0.06f);
							let v284 = ((f32(i32(u32(i32((v173.y << 15u)) >> 17u))) * v248) + (v242 * v283));
							let v285 = ((f32(i32(u32(i32((v173.z << 15u)) >> 17u))) * v248) + (v243 * v283));
							let v286 = ((f32(i32(u32(i32((v173.w << 15u)) >> 17u))) * v248) + (v244 * v283));
							let v287 = (v247 * 0.06f);
							let v288 = ((v242 * v287) + v284);
							let v289 = ((v243 * v287) + v285);
							let v290 = ((v244 * v287) + v286);
							let v291 = min(((v52 * v273) * inverseSqrt((((v290 * v290) + ((v288 * v288) + (v289 * v289))) + 1e-30f))), 1f);
							let v292 = (v284 * v291);
							let v293 = (v285 * v291);
							let v294 = (v286 * v291);
							let v295 = (v288 * v291);
							let v296 = (v289 * v291);
							let v297 = (v290 * v291);
							let v298 = ((v275 * v282) - (v201 * v271));
							let v299 = ((v276 * v282) - (v202 * v271));
							let v300 = ((v277 * v282) - (v203 * v271));
							let v301 = ((v279 * v282) - (v201 * v272));
							let v302 = ((v280 * v282) - (v202 * v272));
							let v303 = ((v281 * v282) - (v203 * v272));
							if v195 {
								let v304 = bitcast<u32>(max((max(max(max(abs(v298), abs(v292)), max(abs(v299), abs(v293))), max(abs(v300), abs(v294))) * 1.001f), 9.536743e-07f));
								let v305 = ((v304 >> 23u) + 4294967189u);
								var v306 = 0u;
								var v307 = 0u;
								var v308 = 0u;
								if (v305 <= 63u) {
									let v309 = (f32(i32((((v174 + v6) * 2654435769u) + v70))) * 2.3283064e-10f);
									let v310 = select((-v309), v309, (v6 < v174));
									let v311 = bitcast<f32>((2239758336u - (v304 & 2139095040u)));
									v306 = ((((u32(i32(round((v310 + (v292 * v311))))) << 2u) & 131068u) | (u32(i32(round((v310 + (v298 * v311))))) << 17u)) | (v305 & 3u));
									v307 = ((((u32(i32(round((v310 + (v293 * v311))))) << 2u) & 131068u) | (u32(i32(round((v310 + (v299 * v311))))) << 17u)) | ((v305 >> 2u) & 3u));
									v308 = ((((u32(i32(round((v310 + (v294 * v311))))) << 2u) & 131068u) | (u32(i32(round((v310 + (v300 * v311))))) << 17u)) | (v305 >> 4u));
								}
								grain_contacts_[v172] = vec4u(v173.x, v306, v307, v308);
							}
							v223 = (v158 - ((((v75 * v201) + (v76 * v202)) + (v77 * v203)) * ((v77 * v300) + ((v75 * v298) + (v76 * v299)))));
							v224 = (v220 + v301);
							v225 = (v219 + v302);
							v226 = (v218 + v303);
							v227 = (v163 + ((v202 * v303) - (v203 * v302)));
							v228 = (v164 + ((v203 * v301) - (v201 * v303)));
							v229 = (v165 + ((v201 * v302) - (v202 * v301)));
							v230 = (v166 + v295);
							v231 = (v167 + v296);
							v232 = (v168 + v297);
							v233 = ((v170 | u32((v269 > v66))) & 255u);
							v234 = (v171 + 1u);
						}
						let v312 = ((v159 + 4294967295u) & v159);
						if (v312 == 0u) {
							v145 = v223;
							v146 = v224;
							v147 = v225;
							v148 = v226;
							v149 = v227;
							v150 = v228;
							v151 = v229;
							v152 = v230;
							v153 = v231;
							v154 = v232;
							v155 = v233;
							v156 = v234;
							v157 = v197;
							break;
						}
						else {
							v131 = v223;
							v132 = v312;
							v133 = v224;
							v134 = v225;
							v135 = v226;
							v136 = v227;
							v137 = v228;
							v138 = v229;
							v139 = v230;
							v140 = v231;
							v141 = v232;
							v142 = v197;
							v143 = v233;
							v144 = v234;
							continue;
						}
					}
					v98 = v145;
					v99 = v146;
					v100 = v147;
					v101 = v148;
					v102 = v149;
					v103 = v150;
					v104 = v151;
					v105 = v152;
					v106 = v153;
					v107 = v154;
					v108 = v157;
					v109 = v155;
					v110 = v156;
				}
				let v313 = (v110 != 0u);
				let v314 = (v61 + (v57 * v99));
				let v315 = (v62 + (v57 * v100));
				let v316 = (v63 + (v57 * v101));
				let v317 = (v65 * 0.4f);
				let v318 = (v65 * v317);
				let v319 = (v57 / v318);
				let v320 = ((signature_[2u].z != 0u) & (v53 < 0f));
				let v321 = select((v19 + (v319 * ((v56 * v105) + (v65 * v102)))), 0f, v320);
				let v322 = select((v20 + (v319 * ((v56 * v106) + (v65 * v103)))), 0f, v320);
				let v323 = select((v21 + (v319 * ((v56 * v107) + (v65 * v104)))), 0f, v320);
				let v324 = signature_[11u].z;
				let v325 = v324 * 4u + v6;
				compression_[v325] = bitcast<u32>(((v57 * (v57 * v98)) / (v56 * 0.799236f)));
				var v326 = v314;
				var v327 = v315;
				var v328 = v316;
				if v78 {
					let v329 = point_[v22];
					let v330 = (v329.w + 2654435769u);
					let v331 = (((v330 >> 16u) ^ v330) * 2246822507u);
					let v332 = (((v331 >> 13u) ^ v331) * 3266489909u);
					let v333 = ((v332 >> 16u) ^ v332);
					let v334 = ((v56 * 3e+01f) * 0.577f);
					let v335 = (v334 * ((f32((v333 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v336 = (v334 * ((f32(((v333 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v337 = (v334 * ((f32(((v332 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v338 = min(max((1f - (((v316 * v337) + ((v314 * v335) + (v315 * v336))) / max(((v337 * v337) + ((v335 * v335) + (v336 * v336))), 1e-30f))), 0f), 1f);
					v326 = (v314 + (v335 * v338));
					v327 = (v315 + (v336 * v338));
					v328 = (v316 + (v337 * v338));
				}
				let v339 = signature_[12u].x;
				var v340 = u32();
				var v341 = true;
				if (signature_[12u].y != 0u) {
					let v342 = bitcast<f32>(signature_[5u].w);
					let v343 = bitcast<f32>(signature_[6u].x);
					let v344 = bitcast<f32>(signature_[6u].y);
					let v345 = v339 * 2u + v6;
					let v346 = nearby_[v345];
					let v347 = (bitcast<f32>(v346.y) - (v57 * (sqrt((((v326 * v326) + (v327 * v327)) + (v328 * v328))) + sqrt((((v342 * v342) + (v343 * v343)) + (v344 * v344))))));
					var v348 = u32();
					var v349 = true;
					if (!(v347 > (v56 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
						let v350 = signature_[12u].z;
						let v351 = u32(atomicAdd(&state_[v7 * 4u + 5u], u32(1u)));
						let v352 = v350 * 4u + v351;
						near_colliders_[v352] = v6;
						v348 = (v30 | ((((select(0u, 16u, v313) + ((v109 << 2u) & 255u)) & 255u) + ((v108 << 3u) & 255u)) & 255u));
						v349 = false;
					}
					var v353 = false;
					if v349 {
						nearby_[v345].y = bitcast<u32>(v347);
						v353 = true;
					}
					v340 = v348;
					v341 = v353;
				}
				var v354 = v340;
				var v355 = v323;
				var v356 = v322;
				var v357 = v321;
				var v358 = v328;
				var v359 = v327;
				var v360 = v326;
				var v361 = v26;
				var v362 = v25;
				var v363 = v24;
				if v341 {
					let v364 = (v56 * 3.2f);
					let v365 = (signature_[8u].z != 0u);
					var v366 = 0u;
					if v365 {
						let v367 = (v57 + bitcast<f32>(signature_[1u].y));
						let v368 = bitcast<f32>(signature_[6u].z);
						let v369 = bitcast<f32>(signature_[6u].w);
						let v370 = bitcast<f32>(signature_[7u].x);
						let v371 = (((v368 * v368) + (v369 * v369)) + (v370 * v370));
						var v372 = f32();
						var v373 = f32();
						var v374 = f32();
						var v375 = f32();
						var v376 = f32();
						var v377 = f32();
						var v378 = f32();
						var v379 = f32();
						var v380 = f32();
						var v381 = true;
						if (!((abs(v367) * v371) < 1e-20f)) {
							let v382 = sqrt(v371);
							let v383 = (v382 * (-v367));
							let v384 = (1f / v382);
							let v385 = (v368 * v384);
							let v386 = (v369 * v384);
							let v387 = (v370 * v384);
							let v388 = (abs(v383) < 0.03f);
							var v389 = f32();
							var v390 = true;
							if (!v388) {
								v389 = sin(v383);
								v390 = false;
							}
							var v391 = v389;
							if v390 {
								v391 = (v383 * (1f - ((v383 * v383) / 6f)));
							}
							let v392 = select((1f - cos(v383)), (v383 * (v391 * 0.5f)), v388);
							let v393 = bitcast<f32>(signature_[2u].w);
							let v394 = bitcast<f32>(signature_[3u].x);
							let v395 = bitcast<f32>(signature_[3u].y);
							let v396 = ((v386 * v395) - (v387 * v394));
							let v397 = ((v387 * v393) - (v385 * v395));
							let v398 = ((v385 * v394) - (v386 * v393));
							let v399 = bitcast<f32>(signature_[3u].z);
							let v400 = bitcast<f32>(signature_[3u].w);
							let v401 = bitcast<f32>(signature_[4u].x);
							let v402 = ((v386 * v401) - (v387 * v400));
							let v403 = ((v387 * v399) - (v385 * v401));
							let v404 = ((v385 * v400) - (v386 * v399));
							let v405 = bitcast<f32>(signature_[4u].y);
							let v406 = bitcast<f32>(signature_[4u].z);
							let v407 = bitcast<f32>(signature_[4u].w);
							let v408 = ((v386 * v407) - (v387 * v406));
							let v409 = ((v387 * v405) - (v385 * v407));
							let v410 = ((v385 * v406) - (v386 * v405));
							v372 = ((v407 + (v391 * v410)) + (v392 * ((v385 * v409) - (v386 * v408))));
							v373 = ((v406 + (v391 * v409)) + (v392 * ((v387 * v408) - (v385 * v410))));
							v374 = ((v405 + (v391 * v408)) + (v392 * ((v386 * v410) - (v387 * v409))));
							v375 = ((v401 + (v391 * v404)) + (v392 * ((v385 * v403) - (v386 * v402))));
							v376 = ((v400 + (v391 * v403)) + (v392 * ((v387 * v402) - (v385 * v404))));
							v377 = ((v399 + (v391 * v402)) + (v392 * ((v386 * v404) - (v387 * v403))));
							v378 = ((v393 + (v391 * v396)) + (v392 * ((v386 * v398) - (v387 * v397))));
							v379 = ((v394 + (v391 * v397)) + (v392 * ((v387 * v396) - (v385 * v398))));
							v380 = ((v395 + (v391 * v398)) + (v392 * ((v385 * v397) - (v386 * v396))));
							v381 = false;
						}
						var v411 = v380;
						var v412 = v379;
						var v413 = v378;
						var v414 = v377;
						var v415 = v376;
						var v416 = v375;
						var v417 = v374;
						var v418 = v373;
						var v419 = v372;
						if v381 {
							v411 = bitcast<f32>(signature_[3u].y);
							v412 = bitcast<f32>(signature_[3u].x);
							v413 = bitcast<f32>(signature_[2u].w);
							v414 = bitcast<f32>(signature_[3u].z);
							v415 = bitcast<f32>(signature_[3u].w);
							v416 = bitcast<f32>(signature_[4u].x);
							v417 = bitcast<f32>(signature_[4u].y);
							v418 = bitcast<f32>(signature_[4u].z);
							v419 = bitcast<f32>(signature_[4u].w);
						}
						let v420 = (v24 - (bitcast<f32>(signature_[5u].x) - (v367 * bitcast<f32>(signature_[5u].w))));
						let v421 = (v25 - (bitcast<f32>(signature_[5u].y) - (v367 * bitcast<f32>(signature_[6u].x))));
						let v422 = (v26 - (bitcast<f32>(signature_[5u].z) - (v367 * bitcast<f32>(signature_[6u].y))));
						let v423 = (((v413 * v420) + (v412 * v421)) + (v411 * v422));
						let v424 = (((v414 * v420) + (v415 * v421)) + (v416 * v422));
						let v425 = (((v417 * v420) + (v418 * v421)) + (v419 * v422));
						let v426 = (bitcast<f32>(signature_[7u].y) - v364);
						let v427 = (bitcast<f32>(signature_[7u].z) - v364);
						let v428 = (bitcast<f32>(signature_[7u].w) - v364);
						var v429 = 0u;
						if (max(max((abs(v423) - v426), (abs(v424) - v427)), (abs(v425) - v428)) > 0f) {
							let v430 = ((((select(0u, 2u, (v424 > v427)) | u32((v424 < (-v427)))) << 2u) | (select(0u, 2u, (v423 > v426)) | u32((v423 < (-v426))))) | ((select(0u, 2u, (v425 > v428)) | u32((v425 < (-v428)))) << 4u));
							v429 = v430;
						}
						v366 = v429;
					}
					let v431 = ((v108 & 1u) != 0u);
					var v432 = bool();
					var v433 = bool();
					var v434 = f32();
					var v435 = f32();
					var v436 = f32();
					var v437 = f32();
					var v438 = f32();
					var v439 = f32();
					var v440 = f32();
					var v441 = true;
					if (v366 != 0u) {
						let v442 = (v57 + bitcast<f32>(signature_[1u].y));
						let v443 = bitcast<f32>(signature_[6u].z);
						let v444 = bitcast<f32>(signature_[6u].w);
						let v445 = bitcast<f32>(signature_[7u].x);
						let v446 = (((v443 * v443) + (v444 * v444)) + (v445 * v445));
						let v447 = bitcast<f32>(signature_[5u].w);
						let v448 = bitcast<f32>(signature_[6u].x);
						let v449 = bitcast<f32>(signature_[6u].y);
						let v450 = (v24 - (bitcast<f32>(signature_[5u].x) - (v442 * v447)));
						let v451 = (v25 - (bitcast<f32>(signature_[5u].y) - (v442 * v448)));
						let v452 = (v26 - (bitcast<f32>(signature_[5u].z) - (v442 * v449)));
						let v453 = (v447 + ((v444 * v452) - (v445 * v451)));
						let v454 = (v448 + ((v445 * v450) - (v443 * v452)));
						let v455 = (v449 + ((v443 * v451) - (v444 * v450)));
						var v456 = f32();
						var v457 = f32();
						var v458 = f32();
						var v459 = f32();
						var v460 = f32();
						var v461 = f32();
						var v462 = f32();
						var v463 = f32();
						var v464 = f32();
						var v465 = true;
						if (!((abs(v442) * v446) < 1e-20f)) {
							let v466 = sqrt(v446);
							let v467 = (v466 * (-v442));
							let v468 = (1f / v466);
							let v469 = (v443 * v468);
							let v470 = (v444 * v468);
							let v471 = (v445 * v468);
							let v472 = (abs(v467) < 0.03f);
							var v473 = f32();
							var v474 = true;
							if (!v472) {
								v473 = sin(v467);
								v474 = false;
							}
							var v475 = v473;
							if v474 {
								v475 = (v467 * (1f - ((v467 * v467) / 6f)));
							}
							let v476 = select((1f - cos(v467)), (v467 * (v475 * 0.5f)), v472);
							let v477 = bitcast<f32>(signature_[2u].w);
							let v478 = bitcast<f32>(signature_[3u].x);
							let v479 = bitcast<f32>(signature_[3u].y);
							let v480 = ((v470 * v479) - (v471 * v478));
							let v481 = ((v471 * v477) - (v469 * v479));
							let v482 = ((v469 * v478) - (v470 * v477));
							let v483 = bitcast<f32>(signature_[3u].z);
							let v484 = bitcast<f32>(signature_[3u].w);
							let v485 = bitcast<f32>(signature_[4u].x);
							let v486 = ((v470 * v485) - (v471 * v484));
							let v487 = ((v471 * v483) - (v469 * v485));
							let v488 = ((v469 * v484) - (v470 * v483));
							let v489 = bitcast<f32>(signature_[4u].y);
							let v490 = bitcast<f32>(signature_[4u].z);
							let v491 = bitcast<f32>(signature_[4u].w);
							let v492 = ((v470 * v491) - (v471 * v490));
							let v493 = ((v471 * v489) - (v469 * v491));
							let v494 = ((v469 * v490) - (v470 * v489));
							v456 = ((v491 + (v475 * v494)) + (v476 * ((v469 * v493) - (v470 * v492))));
							v457 = ((v490 + (v475 * v493)) + (v476 * ((v471 * v492) - (v469 * v494))));
							v458 = ((v489 + (v475 * v492)) + (v476 * ((v470 * v494) - (v471 * v493))));
							v459 = ((v485 + (v475 * v488)) + (v476 * ((v469 * v487) - (v470 * v486))));
							v460 = ((v484 + (v475 * v487)) + (v476 * ((v471 * v486) - (v469 * v488))));
							v461 = ((v483 + (v475 * v486)) + (v476 * ((v470 * v488) - (v471 * v487))));
							v462 = ((v477 + (v475 * v480)) + (v476 * ((v470 * v482) - (v471 * v481))));
							v463 = ((v478 + (v475 * v481)) + (v476 * ((v471 * v480) - (v469 * v482))));
							v464 = ((v479 + (v475 * v482)) + (v476 * ((v469 * v481) - (v470 * v480))));
							v465 = false;
						}
						var v495 = v464;
						var v496 = v463;
						var v497 = v462;
						var v498 = v461;
						var v499 = v460;
						var v500 = v459;
						var v501 = v458;
						var v502 = v457;
						var v503 = v456;
						if v465 {
							v495 = bitcast<f32>(signature_[3u].y);
							v496 = bitcast<f32>(signature_[3u].x);
							v497 = bitcast<f32>(signature_[2u].w);
							v498 = bitcast<f32>(signature_[3u].z);
							v499 = bitcast<f32>(signature_[3u].w);
							v500 = bitcast<f32>(signature_[4u].x);
							v501 = bitcast<f32>(signature_[4u].y);
							v502 = bitcast<f32>(signature_[4u].z);
							v503 = bitcast<f32>(signature_[4u].w);
						}
						let v504 = ((v452 * v495) + ((v451 * v496) + (v450 * v497)));
						let v505 = (((v450 * v498) + (v451 * v499)) + (v452 * v500));
						let v506 = (((v450 * v501) + (v451 * v502)) + (v452 * v503));
						let v507 = bitcast<f32>(signature_[7u].y);
						let v508 = bitcast<f32>(signature_[7u].z);
						let v509 = bitcast<f32>(signature_[7u].w);
						let v510 = (v56 * 0.004f);
						let v511 = (v56 * 8f);
						let v512 = bitcast<f32>(signature_[8u].y);
						let v513 = (v512 < 0f);
						let v514 = ((v58 * v58) + ((v59 * v59) + (v60 * v60)));
						let v515 = ((v56 * (v514 * 2f)) + 1e-30f);
						let v516 = (1f / v317);
						var v517 = v366;
						var v518 = v313;
						var v519 = v323;
						var v520 = v322;
						var v521 = v321;
						var v522 = v328;
						var v523 = v327;
						var v524 = v326;
						var v525 = bool();
						var v526 = f32();
						var v527 = f32();
						var v528 = f32();
						var v529 = f32();
						var v530 = f32();
						var v531 = f32();
						loop {
							let v532 = v517;
							let v533 = v518;
							let v534 = v519;
							let v535 = v520;
							let v536 = v521;
							let v537 = v522;
							let v538 = v523;
							let v539 = v524;
							let v540 = countTrailingZeros(v532);
							let v541 = select(0f, 1f, (v540 < 2u));
							let v542 = select(0f, 1f, ((v540 & 30u) == 2u));
							let v543 = select(0f, 1f, (v540 > 3u));
							let v544 = ((v540 & 1u) == 0u);
							let v545 = select((-v543), v543, v544);
							let v546 = select((-v542), v542, v544);
							let v547 = select((-v541), v541, v544);
							let v548 = ((v501 * v545) + ((v497 * v547) + (v498 * v546)));
							let v549 = ((v502 * v545) + ((v496 * v547) + (v499 * v546)));
							let v550 = ((v503 * v545) + ((v495 * v547) + (v500 * v546)));
							let v551 = (v539 - v453);
							let v552 = (v538 - v454);
							let v553 = (v537 - v455);
							let v554 = ((((v509 * v543) + ((v507 * v541) + (v508 * v542))) + ((v506 * v545) + ((v504 * v547) + (v505 * v546)))) - v65);
							let v555 = ((v553 * v550) + ((v551 * v548) + (v552 * v549)));
							let v556 = (min((select((-v554), (-0f), (abs(v554) < v510)) / v57), v511) - v555);
							var v557 = v533;
							var v558 = v534;
							var v559 = v535;
							var v560 = v536;
							var v561 = v537;
							var v562 = v538;
							var v563 = v539;
							if (!(v556 <= 0f)) {
								let v564 = (v551 - (v548 * v555));
								let v565 = (v552 - (v549 * v555));
								let v566 = (v553 - (v550 * v555));
								let v567 = (v65 * (v536 - v443));
								let v568 = (v65 * (v535 - v444));
								let v569 = (v65 * (v534 - v445));
								var v570 = v512;
								if v513 {
									let v571 = (max((-((v58 * v550) + ((v60 * v548) + (v59 * v549)))), 0f) * ((v566 * v566) + ((v564 * v564) + (v565 * v565))));
									v570 = ((((v571 * 2f) / (v515 + v571)) + 1f) * bitcast<f32>(materials_[v49 + 3u].x));
								}
								let v572 = bitcast<f32>(materials_[v49 + 3u].y);
								let v573 = (v567 * 0.4f);
								let v574 = (v568 * 0.4f);
								let v575 = (v569 * 0.4f);
								let v576 = (((v550 * v565) - (v549 * v566)) - v573);
								let v577 = (((v548 * v566) - (v550 * v564)) - v574);
								let v578 = (((v549 * v564) - (v548 * v565)) - v575);
								let v579 = (v556 * select(v572, v570, (v572 < 0f)));
								let v580 = ((v578 * v578) + ((v577 * v577) + (v576 * v576)));
								let v581 = (v579 * v579);
								var v582 = v576;
								var v583 = v577;
								var v584 = v578;
								if (v580 > v581) {
									let v585 = (v579 * inverseSqrt(v580));
									v582 = (v576 * v585);
									v583 = (v577 * v585);
									v584 = (v578 * v585);
								}
								let v586 = (v567 + (v582 * 2.5f));
								let v587 = (v568 + (v583 * 2.5f));
								let v588 = (v569 + (v584 * 2.5f));
								let v589 = ((v564 - ((v550 * v587) - (v549 * v588))) * (-0.2857143f));
								let v590 = ((v565 - ((v548 * v588) - (v550 * v586))) * (-0.2857143f));
								let v591 = ((v566 - ((v549 * v586) - (v548 * v587))) * (-0.2857143f));
								let v592 = (v556 * v570);
								let v593 = ((v591 * v591) + ((v589 * v589) + (v590 * v590)));
								var v594 = v589;
								var v595 = v590;
								var v596 = v591;
								if (v593 > (v592 * v592)) {
									let v597 = (v592 * inverseSqrt(v593));
									v594 = (v589 * v597);
									v595 = (v590 * v597);
									v596 = (v591 * v597);
								}
								let v598 = ((v549 * v596) - (v550 * v595));
								let v599 = ((v550 * v594) - (v548 * v596));
								let v600 = ((v548 * v595) - (v549 * v594));
								let v601 = (v598 - v573);
								let v602 = (v599 - v574);
								let v603 = (v600 - v575);
								let v604 = ((v603 * v603) + ((v601 * v601) + (v602 * v602)));
								var v605 = v601;
								var v606 = v602;
								var v607 = v603;
								if (v604 > v581) {
									let v608 = (v579 * inverseSqrt(v604));
									v605 = (v601 * v608);
									v606 = (v602 * v608);
									v607 = (v603 * v608);
								}
								v557 = true;
								v558 = (v534 + (v516 * (v607 - v600)));
								v559 = (v535 + (v516 * (v606 - v599)));
								v560 = (v536 + (v516 * (v605 - v598)));
								v561 = (v537 + ((v550 * v556) + v596));
								v562 = (v538 + ((v549 * v556) + v595));
								v563 = (v539 + ((v548 * v556) + v594));
							}
							let v609 = ((v532 + 4294967295u) & v532);
							if (v609 == 0u) {
								v525 = v557;
								v526 = v558;
								v527 = v559;
								v528 = v560;
								v529 = v561;
								v530 = v562;
								v531 = v563;
								break;
							}
							else {
								v517 = v609;
								v518 = v557;
								v519 = v558;
								v520 = v559;
								v521 = v560;
								v522 = v561;
								v523 = v562;
								v524 = v563;
								continue;
							}
						}
						v432 = v525;
						v433 = ((((v455 * v455) + ((v453 * v453) + (v454 * v454))) > 0f) | v431);
						v434 = v526;
						v435 = v527;
						v436 = v528;
						v437 = v529;
						v438 = v530;
						v439 = v531;
						v440 = v514;
						v441 = false;
					}
					var v610 = v440;
					var v611 = v439;
					var v612 = v438;
					var v613 = v437;
					var v614 = v436;
					var v615 = v435;
					var v616 = v434;
					var v617 = v433;
					var v618 = v432;
					if v441 {
						v610 = ((v58 * v58) + ((v59 * v59) + (v60 * v60)));
						v611 = v326;
						v612 = v327;
						v613 = v328;
						v614 = v321;
						v615 = v322;
						v616 = v323;
						v617 = v431;
						v618 = v313;
					}
					let v619 = sqrt(v610);
					let v620 = sqrt(((((v611 * v611) + (v612 * v612)) + (v613 * v613)) + (v318 * (((v614 * v614) + (v615 * v615)) + (v616 * v616)))));
					let v621 = (v30 == 0u);
					var v622 = 1f;
					if ((v618 & (!((v109 & 1u) != 0u))) & ((v620 * v620) <= (v56 * (v619 * 0.010000001f)))) {
						let v623 = (v57 * (select(0.028f, 0.02f, v621) * v619));
						var v624 = 0f;
						if (v620 > (v623 * 1.25f)) {
							v624 = (1f - (v623 / v620));
						}
						v622 = v624;
					}
					let v625 = min(max((v611 * v622), (-1e+15f)), 1e+15f);
					let v626 = min(max((v612 * v622), (-1e+15f)), 1e+15f);
					let v627 = min(max((v613 * v622), (-1e+15f)), 1e+15f);
					let v628 = min(max((v614 * v622), (-1e+15f)), 1e+15f);
					let v629 = min(max((v615 * v622), (-1e+15f)), 1e+15f);
					let v630 = min(max((v616 * v622), (-1e+15f)), 1e+15f);
					let v631 = select(select(2u, 1u, select(v621, true, v617)), 0u, (v622 > 0f));
					let v632 = (v24 + (v57 * v625));
					let v633 = (v25 + (v57 * v626));
					let v634 = (v26 + (v57 * v627));
					let v635 = bitcast<f32>(signature_[1u].y);
					let v636 = (v65 * 0.8f);
					var v637 = v627;
					var v638 = v626;
					var v639 = v625;
					var v640 = v634;
					var v641 = v633;
					var v642 = v632;
					if v365 {
						let v643 = bitcast<f32>(signature_[6u].z);
						let v644 = bitcast<f32>(signature_[6u].w);
						let v645 = bitcast<f32>(signature_[7u].x);
						let v646 = (((v643 * v643) + (v644 * v644)) + (v645 * v645));
						var v647 = f32();
						var v648 = f32();
						var v649 = f32();
						var v650 = f32();
						var v651 = f32();
						var v652 = f32();
						var v653 = f32();
						var v654 = f32();
						var v655 = f32();
						var v656 = true;
						if (!((abs(v635) * v646) < 1e-20f)) {
							let v657 = sqrt(v646);
							let v658 = (v657 * (-v635));
							let v659 = (1f / v657);
							let v660 = (v643 * v659);
							let v661 = (v644 * v659);
							let v662 = (v645 * v659);
							let v663 = (abs(v658) < 0.03f);
							var v664 = f32();
							var v665 = true;
							if (!v663) {
								v664 = sin(v658);
								v665 = false;
							}
							var v666 = v664;
							if v665 {
								v666 = (v658 * (1f - ((v658 * v658) / 6f)));
							}
							let v667 = select((1f - cos(v658)), (v658 * (v666 * 0.5f)), v663);
							let v668 = bitcast<f32>(signature_[2u].w);
							let v669 = bitcast<f32>(signature_[3u].x);
							let v670 = bitcast<f32>(signature_[3u].y);
							let v671 = ((v661 * v670) - (v662 * v669));
							let v672 = ((v662 * v668) - (v660 * v670));
							let v673 = ((v660 * v669) - (v661 * v668));
							let v674 = bitcast<f32>(signature_[3u].z);
							let v675 = bitcast<f32>(signature_[3u].w);
							let v676 = bitcast<f32>(signature_[4u].x);
							let v677 = ((v661 * v676) - (v662 * v675));
							let v678 = ((v662 * v674) - (v660 * v676));
							let v679 = ((v660 * v675) - (v661 * v674));
							let v680 = bitcast<f32>(signature_[4u].y);
							let v681 = bitcast<f32>(signature_[4u].z);
							let v682 = bitcast<f32>(signature_[4u].w);
							let v683 = ((v661 * v682) - (v662 * v681));
							let v684 = ((v662 * v680) - (v660 * v682));
							let v685 = ((v660 * v681) - (v661 * v680));
							v647 = ((v682 + (v666 * v685)) + (v667 * ((v660 * v684) - (v661 * v683))));
							v648 = ((v681 + (v666 * v684)) + (v667 * ((v662 * v683) - (v660 * v685))));
							v649 = ((v680 + (v666 * v683)) + (v667 * ((v661 * v685) - (v662 * v684))));
							v650 = ((v676 + (v666 * v679)) + (v667 * ((v660 * v678) - (v661 * v677))));
							v651 = ((v675 + (v666 * v678)) + (v667 * ((v662 * v677) - (v660 * v679))));
							v652 = ((v674 + (v666 * v677)) + (v667 * ((v661 * v679) - (v662 * v678))));
							v653 = ((v668 + (v666 * v671)) + (v667 * ((v661 * v673) - (v662 * v672))));
							v654 = ((v669 + (v666 * v672)) + (v667 * ((v662 * v671) - (v660 * v673))));
							v655 = ((v670 + (v666 * v673)) + (v667 * ((v660 * v672) - (v661 * v671))));
							v656 = false;
						}
						var v686 = v655;
						var v687 = v654;
						var v688 = v653;
						var v689 = v652;
						var v690 = v651;
						var v691 = v650;
						var v692 = v649;
						var v693 = v648;
						var v694 = v647;
						if v656 {
							v686 = bitcast<f32>(signature_[3u].y);
							v687 = bitcast<f32>(signature_[3u].x);
							v688 = bitcast<f32>(signature_[2u].w);
							v689 = bitcast<f32>(signature_[3u].z);
							v690 = bitcast<f32>(signature_[3u].w);
							v691 = bitcast<f32>(signature_[4u].x);
							v692 = bitcast<f32>(signature_[4u].y);
							v693 = bitcast<f32>(signature_[4u].z);
							v694 = bitcast<f32>(signature_[4u].w);
						}
						let v695 = bitcast<f32>(signature_[5u].w);
						let v696 = bitcast<f32>(signature_[6u].x);
						let v697 = bitcast<f32>(signature_[6u].y);
						let v698 = (bitcast<f32>(signature_[5u].x) - (v635 * v695));
						let v699 = (bitcast<f32>(signature_[5u].y) - (v635 * v696));
						let v700 = (bitcast<f32>(signature_[5u].z) - (v635 * v697));
						let v701 = (v632 - v698);
						let v702 = (v633 - v699);
						let v703 = (v634 - v700);
						let v704 = (((v688 * v701) + (v687 * v702)) + (v686 * v703));
						let v705 = (((v689 * v701) + (v690 * v702)) + (v691 * v703));
						let v706 = (((v692 * v701) + (v693 * v702)) + (v694 * v703));
						let v707 = max((bitcast<f32>(signature_[7u].y) - v636), 0f);
						let v708 = max((bitcast<f32>(signature_[7u].z) - v636), 0f);
						let v709 = max((bitcast<f32>(signature_[7u].w) - v636), 0f);
						var v710 = v627;
						var v711 = v626;
						var v712 = v625;
						var v713 = v634;
						var v714 = v633;
						var v715 = v632;
						if ((!(abs(v706) <= v709)) | ((!(abs(v704) <= v707)) | (!(abs(v705) <= v708)))) {
							let v716 = min(max(v704, (-v707)), v707);
							let v717 = min(max(v705, (-v708)), v708);
							let v718 = min(max(v706, (-v709)), v709);
							let v719 = ((v692 * v718) + ((v688 * v716) + (v689 * v717)));
							let v720 = ((v693 * v718) + ((v687 * v716) + (v690 * v717)));
							let v721 = ((v694 * v718) + ((v686 * v716) + (v691 * v717)));
							let v722 = (v695 + ((v644 * v721) - (v645 * v720)));
							let v723 = (v696 + ((v645 * v719) - (v643 * v721)));
							let v724 = (v697 + ((v643 * v720) - (v644 * v719)));
							let v725 = (v625 - v722);
							let v726 = (v626 - v723);
							let v727 = (v627 - v724);
							let v728 = (select((-0f), 1f, (v716 == v704)) * ((v686 * v727) + ((v688 * v725) + (v687 * v726))));
							let v729 = (select((-0f), 1f, (v717 == v705)) * ((v691 * v727) + ((v689 * v725) + (v690 * v726))));
							let v730 = (select((-0f), 1f, (v718 == v706)) * ((v694 * v727) + ((v692 * v725) + (v693 * v726))));
							v710 = (v724 + ((v694 * v730) + ((v686 * v728) + (v691 * v729))));
							v711 = (v723 + ((v693 * v730) + ((v687 * v728) + (v690 * v729))));
							v712 = (v722 + ((v692 * v730) + ((v688 * v728) + (v689 * v729))));
							v713 = (v700 + v721);
							v714 = (v699 + v720);
							v715 = (v698 + v719);
						}
						v637 = v710;
						v638 = v711;
						v639 = v712;
						v640 = v713;
						v641 = v714;
						v642 = v715;
					}
					v354 = v631;
					v355 = v630;
					v356 = v629;
					v357 = v628;
					v358 = v637;
					v359 = v638;
					v360 = v639;
					v361 = v640;
					v362 = v641;
					v363 = v642;
				}
				v37 = v354;
				v38 = v110;
				v39 = v355;
				v40 = v356;
				v41 = v357;
				v42 = v358;
				v43 = v359;
				v44 = v360;
				v45 = v361;
				v46 = v362;
				v47 = v363;
			}
			let v731 = signature_[15u].z;
			let v732 = v731 + v6;
			let v733 = signature_[14u].z;
			let v734 = v733 + v6;
			let v735 = point_[v22];
			let v736 = signature_[13u].z;
			let v737 = v736 + v6;
			grain_next_[v732] = vec4u(bitcast<u32>(v41), bitcast<u32>(v40), bitcast<u32>(v39), ((((v29 << 16u) | (v38 << 8u)) | (v37 << 24u)) | v27));
			motion_next_[v734] = vec4u(bitcast<u32>(v44), bitcast<u32>(v43), bitcast<u32>(v42), v11.w);
			point_next_[v737] = vec4u(bitcast<u32>(v47), bitcast<u32>(v46), bitcast<u32>(v45), v735.w);
		}
	}
}
