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
					let v114 = (v19 * v65);
					let v115 = (v20 * v65);
					let v116 = (v21 * v65);
					let v117 = signature_[11u].x;
					let v118 = signature_[9u].z;
					let v119 = signature_[16u].z;
					let v120 = (1f / v56);
					let v121 = (v56 * (-0.004f));
					let v122 = (1f / v57);
					let v123 = (v122 * 0.199809f);
					let v124 = (v122 * 0.6f);
					let v125 = (v56 * 0.004f);
					let v126 = (v125 * 2f);
					let v127 = (v122 * 0.033333335f);
					let v128 = (v56 * 8f);
					let v129 = v117 + v6;
					var v130 = 0f;
					var v131 = v79;
					var v132 = 0f;
					var v133 = 0f;
					var v134 = 0f;
					var v135 = 0f;
					var v136 = 0f;
					var v137 = 0f;
					var v138 = 0f;
					var v139 = 0f;
					var v140 = 0f;
					var v141 = 0u;
					var v142 = 0u;
					var v143 = 0u;
					var v144 = f32();
					var v145 = f32();
					var v146 = f32();
					var v147 = f32();
					var v148 = f32();
					var v149 = f32();
					var v150 = f32();
					var v151 = f32();
					var v152 = f32();
					var v153 = f32();
					var v154 = u32();
					var v155 = u32();
					var v156 = u32();
					loop {
						let v157 = v130;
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
						let v171 = v129 + (countTrailingZeros(v158) * v118);
						let v172 = grain_contacts_[v171];
						let v173 = (v172.x & 16777215u);
						let v174 = v15 + v173;
						let v175 = point_[v174];
						let v176 = (bitcast<f32>(v175.x) - v24);
						let v177 = (bitcast<f32>(v175.y) - v25);
						let v178 = (bitcast<f32>(v175.z) - v26);
						let v179 = v9 + v173;
						let v180 = motion_[v179];
						let v181 = bitcast<f32>(v180.x);
						let v182 = bitcast<f32>(v180.y);
						let v183 = bitcast<f32>(v180.z);
						let v184 = v16 + v173;
						let v185 = grain_[v184];
						let v186 = bitcast<f32>(v185.x);
						let v187 = bitcast<f32>(v185.y);
						let v188 = bitcast<f32>(v185.z);
						let v189 = ((v185.w >> 8u) & 255u);
						let v190 = (v185.w >> 24u);
						let v191 = v48 + ((v180.w >> 24u) & 15u) * 6u;
						let v192 = (v190 == 2u);
						let v193 = (v190 == 0u);
						let v194 = (!(v111 | v192));
						let v195 = (v194 & (v112 | v193));
						if (v112 & v192) {
							let v196 = v119 * 4u + v173;
							wake_next_[v196] = 1u;
						}
						let v197 = ((v168 | u32(v193)) & 255u);
						let v198 = (v64 * f32(((v172.x >> 24u) + 128u)));
						let v199 = (((v176 * v176) + (v177 * v177)) + (v178 * v178));
						let v200 = inverseSqrt((v199 + 1e-30f));
						var v201 = (v176 * v200);
						var v202 = (v177 * v200);
						var v203 = (v178 * v200);
						if (v199 < 1e-24f) {
							let v204 = min(v6, v173);
							let v205 = (((v204 >> 16u) ^ v204) * 2246822507u);
							let v206 = (((v205 >> 13u) ^ v205) * 3266489909u);
							let v207 = ((max(v6, v173) + 2654435769u) + ((v206 >> 16u) ^ v206));
							let v208 = (((v207 >> 16u) ^ v207) * 2246822507u);
							let v209 = (((v208 >> 13u) ^ v208) * 3266489909u);
							let v210 = ((v209 >> 16u) ^ v209);
							let v211 = ((f32((v210 & 1023u)) + (-511.5f)) * 0.001953125f);
							let v212 = ((f32(((v210 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
							let v213 = ((f32(((v209 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
							let v214 = inverseSqrt(((v213 * v213) + ((v211 * v211) + (v212 * v212))));
							let v215 = select((-v214), v214, (v6 < v173));
							v201 = (v211 * v215);
							v202 = (v212 * v215);
							v203 = (v213 * v215);
						}
						let v216 = (v198 - (v199 * v200));
						let v217 = min(v200, v120);
						var v218 = v161;
						var v219 = v160;
						var v220 = v159;
						if v113 {
							let v221 = (min(max(((v216 / v67) + 1f), 0f), 1f) * (min(v54, bitcast<f32>(materials_[v191 + 3u].z)) / v50));
							v218 = (v161 + (v203 * v221));
							v219 = (v160 + (v202 * v221));
							v220 = (v159 + (v201 * v221));
						}
						var v222 = true;
						if (v216 <= select(v121, 0f, (((v172.z | v172.y) | v172.w) == 0u))) {
							if v194 {
								grain_contacts_[v171] = vec4u(v172.x, 0u, 0u, 0u);
							}
							v222 = false;
						}
						var v223 = v157;
						var v224 = v220;
						var v225 = v219;
						var v226 = v218;
						var v227 = v162;
						var v228 = v163;
						var v229 = v164;
						var v230 = v165;
						var v231 = v166;
						var v232 = v167;
						var v233 = v169;
						var v234 = v170;
						if v222 {
							let v235 = (v181 - v12);
							let v236 = (v182 - v13);
							let v237 = (v183 - v14);
							let v238 = (v198 - v65);
							let v239 = (v114 + (v238 * v186));
							let v240 = (v115 + (v238 * v187));
							let v241 = (v116 + (v238 * v188));
							let v242 = (v56 * (v186 - v19));
							let v243 = (v56 * (v187 - v20));
							let v244 = (v56 * (v188 - v21));
							let v245 = bitcast<f32>(materials_[v191 + 1u].x);
							let v246 = (v245 / ((v50 + v245) * 0.5f));
							let v247 = (1f / f32(max(max(v28, v189), 2u)));
							let v248 = (v123 * min((v247 * 12f), 1f));
							let v249 = (v124 * v247);
							let v250 = bitcast<f32>((((((v172.y & 3u) | ((v172.z << 2u) & 12u)) | ((v172.w << 4u) & 48u)) << 23u) + 788529152u));
							let v251 = (f32(i32(u32(i32(v172.y) >> 17u))) * v250);
							let v252 = (f32(i32(u32(i32(v172.z) >> 17u))) * v250);
							let v253 = (f32(i32(u32(i32(v172.w) >> 17u))) * v250);
							let v254 = select(0f, 1f, v195);
							let v255 = (((v235 * v201) + (v236 * v202)) + (v237 * v203));
							let v256 = (v235 - (v201 * v255));
							let v257 = (v236 - (v202 * v255));
							let v258 = (v237 - (v203 * v255));
							let v259 = (((v241 * v202) - (v240 * v203)) + v256);
							let v260 = (((v239 * v203) - (v241 * v201)) + v257);
							let v261 = (((v240 * v201) - (v239 * v202)) + v258);
							let v262 = (v254 * (v57 * v217));
							let v263 = (v201 - (v262 * v256));
							let v264 = (v202 - (v262 * v257));
							let v265 = (v203 - (v262 * v258));
							let v266 = ((v253 * v265) + ((v251 * v263) + (v252 * v264)));
							let v267 = (v251 - (v263 * v266));
							let v268 = (v252 - (v264 * v266));
							let v269 = (v253 - (v265 * v266));
							let v270 = ((v203 * v269) + ((v201 * v267) + (v202 * v268)));
							let v271 = (((v216 * 0.5f) - ((v57 * (-v266)) / v248)) - v125);
							let v272 = (v254 * v248);
							let v273 = max(((v272 * (min((-v255), (v122 * (v125 + v216))) + select(0f, min((v127 * (v126 + v271)), v128), (v271 > 0f)))) - v266), 0f);
							let v274 = max((v273 - (v249 * v255)), 0f);
							let v275 = max(v273, v274);
							let v276 = (v272 * 0.25f);
							let v277 = ((v276 * v259) + (v267 - (v201 * v270)));
							let v278 = ((v276 * v260) + (v268 - (v202 * v270)));
							let v279 = ((v276 * v261) + (v269 - (v203 * v270)));
							let v280 = (v249 * 0.25f);
							let v281 = ((v280 * v259) + v277);
							let v282 = ((v280 * v260) + v278);
							let v283 = ((v280 * v261) + v279);
							let v284 = min((inverseSqrt((((v283 * v283) + ((v281 * v281) + (v282 * v282))) + 1e-30f)) * (v275 * ((v51 + bitcast<f32>(materials_[v191 + 2u].z)) * 0.5f))), 1f);
							let v285 = (v272 * 0.06f);
							let v286 = ((f32(i32(u32(i32((v172.y << 15u)) >> 17u))) * v250) + (v242 * v285));
							let v287 = ((f32(i32(u32(i32((v172.z << 15u)) >> 17u))) * v250) + (v243 * v285));
							let v288 = ((f32(i32(u32(i32((v172.w << 15u)) >> 17u))) * v250) + (v244 * v285));
							let v289 = (v249 * 0.06f);
							let v290 = ((v242 * v289) + v286);
							let v291 = ((v243 * v289) + v287);
							let v292 = ((v244 * v289) + v288);
							let v293 = min((inverseSqrt((((v292 * v292) + ((v290 * v290) + (v291 * v291))) + 1e-30f)) * (v275 * ((v52 + bitcast<f32>(materials_[v191 + 2u].w)) * 0.5f))), 1f);
							let v294 = (v286 * v293);
							let v295 = (v287 * v293);
							let v296 = (v288 * v293);
							let v297 = (v290 * v293);
							let v298 = (v291 * v293);
							let v299 = (v292 * v293);
							let v300 = ((v277 * v284) - (v201 * v273));
							let v301 = ((v278 * v284) - (v202 * v273));
							let v302 = ((v279 * v284) - (v203 * v273));
							let v303 = ((v281 * v284) - (v201 * v274));
							let v304 = ((v282 * v284) - (v202 * v274));
							let v305 = ((v283 * v284) - (v203 * v274));
							if v195 {
								let v306 = bitcast<u32>(max((max(max(max(abs(v300), abs(v294)), max(abs(v301), abs(v295))), max(abs(v302), abs(v296))) * 1.001f), 9.536743e-07f));
								let v307 = ((v306 >> 23u) + 4294967189u);
								var v308 = 0u;
								var v309 = 0u;
								var v310 = 0u;
								if (v307 <= 63u) {
									let v311 = (f32(i32((((v173 + v6) * 2654435769u) + v70))) * 2.3283064e-10f);
									let v312 = select((-v311), v311, (v6 < v173));
									let v313 = bitcast<f32>((2239758336u - (v306 & 2139095040u)));
									v308 = ((((u32(i32(round((v312 + (v294 * v313))))) << 2u) & 131068u) | (u32(i32(round((v312 + (v300 * v313))))) << 17u)) | (v307 & 3u));
									v309 = ((((u32(i32(round((v312 + (v295 * v313))))) << 2u) & 131068u) | (u32(i32(round((v312 + (v301 * v313))))) << 17u)) | ((v307 >> 2u) & 3u));
									v310 = ((((u32(i32(round((v312 + (v296 * v313))))) << 2u) & 131068u) | (u32(i32(round((v312 + (v302 * v313))))) << 17u)) | (v307 >> 4u));
								}
								grain_contacts_[v171] = vec4u(v172.x, v308, v309, v310);
							}
							v223 = (v157 - ((((v75 * v201) + (v76 * v202)) + (v77 * v203)) * ((v77 * v302) + ((v75 * v300) + (v76 * v301)))));
							v224 = (v220 + (v246 * v303));
							v225 = (v219 + (v246 * v304));
							v226 = (v218 + (v246 * v305));
							v227 = (v162 + (v246 * ((v202 * v305) - (v203 * v304))));
							v228 = (v163 + (v246 * ((v203 * v303) - (v201 * v305))));
							v229 = (v164 + (v246 * ((v201 * v304) - (v202 * v303))));
							v230 = (v165 + (v246 * v297));
							v231 = (v166 + (v246 * v298));
							v232 = (v167 + (v246 * v299));
							v233 = ((v169 | u32((v271 > v66))) & 255u);
							v234 = (v170 + 1u);
						}
						let v314 = ((v158 + 4294967295u) & v158);
						if (v314 == 0u) {
							v144 = v223;
							v145 = v224;
							v146 = v225;
							v147 = v226;
							v148 = v227;
							v149 = v228;
							v150 = v229;
							v151 = v230;
							v152 = v231;
							v153 = v232;
							v154 = v233;
							v155 = v234;
							v156 = v197;
							break;
						}
						else {
							v130 = v223;
							v131 = v314;
							v132 = v224;
							v133 = v225;
							v134 = v226;
							v135 = v227;
							v136 = v228;
							v137 = v229;
							v138 = v230;
							v139 = v231;
							v140 = v232;
							v141 = v197;
							v142 = v233;
							v143 = v234;
							continue;
						}
					}
					v98 = v144;
					v99 = v145;
					v100 = v146;
					v101 = v147;
					v102 = v148;
					v103 = v149;
					v104 = v150;
					v105 = v151;
					v106 = v152;
					v107 = v153;
					v108 = v156;
					v109 = v154;
					v110 = v155;
				}
				let v315 = (v110 != 0u);
				let v316 = (v61 + (v57 * v99));
				let v317 = (v62 + (v57 * v100));
				let v318 = (v63 + (v57 * v101));
				let v319 = (v65 * 0.4f);
				let v320 = (v65 * v319);
				let v321 = (v57 / v320);
				let v322 = ((signature_[2u].z != 0u) & (v53 < 0f));
				let v323 = select((v19 + (v321 * ((v56 * v105) + (v65 * v102)))), 0f, v322);
				let v324 = select((v20 + (v321 * ((v56 * v106) + (v65 * v103)))), 0f, v322);
				let v325 = select((v21 + (v321 * ((v56 * v107) + (v65 * v104)))), 0f, v322);
				let v326 = signature_[11u].z;
				let v327 = v326 * 4u + v6;
				compression_[v327] = bitcast<u32>(((v57 * (v57 * v98)) / (v56 * 0.799236f)));
				var v328 = v316;
				var v329 = v317;
				var v330 = v318;
				if v78 {
					let v331 = point_[v22];
					let v332 = (v331.w + 2654435769u);
					let v333 = (((v332 >> 16u) ^ v332) * 2246822507u);
					let v334 = (((v333 >> 13u) ^ v333) * 3266489909u);
					let v335 = ((v334 >> 16u) ^ v334);
					let v336 = ((v56 * 3e+01f) * 0.577f);
					let v337 = (v336 * ((f32((v335 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v338 = (v336 * ((f32(((v335 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v339 = (v336 * ((f32(((v334 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v340 = min(max((1f - (((v318 * v339) + ((v316 * v337) + (v317 * v338))) / max(((v339 * v339) + ((v337 * v337) + (v338 * v338))), 1e-30f))), 0f), 1f);
					v328 = (v316 + (v337 * v340));
					v329 = (v317 + (v338 * v340));
					v330 = (v318 + (v339 * v340));
				}
				let v341 = signature_[12u].x;
				var v342 = u32();
				var v343 = true;
				if (signature_[12u].y != 0u) {
					let v344 = bitcast<f32>(signature_[5u].w);
					let v345 = bitcast<f32>(signature_[6u].x);
					let v346 = bitcast<f32>(signature_[6u].y);
					let v347 = v341 * 2u + v6;
					let v348 = nearby_[v347];
					let v349 = (bitcast<f32>(v348.y) - (v57 * (sqrt((((v328 * v328) + (v329 * v329)) + (v330 * v330))) + sqrt((((v344 * v344) + (v345 * v345)) + (v346 * v346))))));
					var v350 = u32();
					var v351 = true;
					if (!(v349 > (v56 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
						let v352 = signature_[12u].z;
						let v353 = u32(atomicAdd(&state_[v7 * 4u + 5u], u32(1u)));
						let v354 = v352 * 4u + v353;
						near_colliders_[v354] = v6;
						v350 = (v30 | ((((select(0u, 16u, v315) + ((v109 << 2u) & 255u)) & 255u) + ((v108 << 3u) & 255u)) & 255u));
						v351 = false;
					}
					var v355 = false;
					if v351 {
						nearby_[v347].y = bitcast<u32>(v349);
						v355 = true;
					}
					v342 = v350;
					v343 = v355;
				}
				var v356 = v342;
				var v357 = v325;
				var v358 = v324;
				var v359 = v323;
				var v360 = v330;
				var v361 = v329;
				var v362 = v328;
				var v363 = v26;
				var v364 = v25;
				var v365 = v24;
				if v343 {
					let v366 = (v56 * 3.2f);
					let v367 = (signature_[8u].z != 0u);
					var v368 = 0u;
					if v367 {
						let v369 = (v57 + bitcast<f32>(signature_[1u].y));
						let v370 = bitcast<f32>(signature_[6u].z);
						let v371 = bitcast<f32>(signature_[6u].w);
						let v372 = bitcast<f32>(signature_[7u].x);
						let v373 = (((v370 * v370) + (v371 * v371)) + (v372 * v372));
						var v374 = f32();
						var v375 = f32();
						var v376 = f32();
						var v377 = f32();
						var v378 = f32();
						var v379 = f32();
						var v380 = f32();
						var v381 = f32();
						var v382 = f32();
						var v383 = true;
						if (!((abs(v369) * v373) < 1e-20f)) {
							let v384 = sqrt(v373);
							let v385 = (v384 * (-v369));
							let v386 = (1f / v384);
							let v387 = (v370 * v386);
							let v388 = (v371 * v386);
							let v389 = (v372 * v386);
							let v390 = (abs(v385) < 0.03f);
							var v391 = f32();
							var v392 = true;
							if (!v390) {
								v391 = sin(v385);
								v392 = false;
							}
							var v393 = v391;
							if v392 {
								v393 = (v385 * (1f - ((v385 * v385) / 6f)));
							}
							let v394 = select((1f - cos(v385)), (v385 * (v393 * 0.5f)), v390);
							let v395 = bitcast<f32>(signature_[2u].w);
							let v396 = bitcast<f32>(signature_[3u].x);
							let v397 = bitcast<f32>(signature_[3u].y);
							let v398 = ((v388 * v397) - (v389 * v396));
							let v399 = ((v389 * v395) - (v387 * v397));
							let v400 = ((v387 * v396) - (v388 * v395));
							let v401 = bitcast<f32>(signature_[3u].z);
							let v402 = bitcast<f32>(signature_[3u].w);
							let v403 = bitcast<f32>(signature_[4u].x);
							let v404 = ((v388 * v403) - (v389 * v402));
							let v405 = ((v389 * v401) - (v387 * v403));
							let v406 = ((v387 * v402) - (v388 * v401));
							let v407 = bitcast<f32>(signature_[4u].y);
							let v408 = bitcast<f32>(signature_[4u].z);
							let v409 = bitcast<f32>(signature_[4u].w);
							let v410 = ((v388 * v409) - (v389 * v408));
							let v411 = ((v389 * v407) - (v387 * v409));
							let v412 = ((v387 * v408) - (v388 * v407));
							v374 = ((v409 + (v393 * v412)) + (v394 * ((v387 * v411) - (v388 * v410))));
							v375 = ((v408 + (v393 * v411)) + (v394 * ((v389 * v410) - (v387 * v412))));
							v376 = ((v407 + (v393 * v410)) + (v394 * ((v388 * v412) - (v389 * v411))));
							v377 = ((v403 + (v393 * v406)) + (v394 * ((v387 * v405) - (v388 * v404))));
							v378 = ((v402 + (v393 * v405)) + (v394 * ((v389 * v404) - (v387 * v406))));
							v379 = ((v401 + (v393 * v404)) + (v394 * ((v388 * v406) - (v389 * v405))));
							v380 = ((v395 + (v393 * v398)) + (v394 * ((v388 * v400) - (v389 * v399))));
							v381 = ((v396 + (v393 * v399)) + (v394 * ((v389 * v398) - (v387 * v400))));
							v382 = ((v397 + (v393 * v400)) + (v394 * ((v387 * v399) - (v388 * v398))));
							v383 = false;
						}
						var v413 = v382;
						var v414 = v381;
						var v415 = v380;
						var v416 = v379;
						var v417 = v378;
						var v418 = v377;
						var v419 = v376;
						var v420 = v375;
						var v421 = v374;
						if v383 {
							v413 = bitcast<f32>(signature_[3u].y);
							v414 = bitcast<f32>(signature_[3u].x);
							v415 = bitcast<f32>(signature_[2u].w);
							v416 = bitcast<f32>(signature_[3u].z);
							v417 = bitcast<f32>(signature_[3u].w);
							v418 = bitcast<f32>(signature_[4u].x);
							v419 = bitcast<f32>(signature_[4u].y);
							v420 = bitcast<f32>(signature_[4u].z);
							v421 = bitcast<f32>(signature_[4u].w);
						}
						let v422 = (v24 - (bitcast<f32>(signature_[5u].x) - (v369 * bitcast<f32>(signature_[5u].w))));
						let v423 = (v25 - (bitcast<f32>(signature_[5u].y) - (v369 * bitcast<f32>(signature_[6u].x))));
						let v424 = (v26 - (bitcast<f32>(signature_[5u].z) - (v369 * bitcast<f32>(signature_[6u].y))));
						let v425 = (((v415 * v422) + (v414 * v423)) + (v413 * v424));
						let v426 = (((v416 * v422) + (v417 * v423)) + (v418 * v424));
						let v427 = (((v419 * v422) + (v420 * v423)) + (v421 * v424));
						let v428 = (bitcast<f32>(signature_[7u].y) - v366);
						let v429 = (bitcast<f32>(signature_[7u].z) - v366);
						let v430 = (bitcast<f32>(signature_[7u].w) - v366);
						var v431 = 0u;
						if (max(max((abs(v425) - v428), (abs(v426) - v429)), (abs(v427) - v430)) > 0f) {
							let v432 = ((((select(0u, 2u, (v426 > v429)) | u32((v426 < (-v429)))) << 2u) | (select(0u, 2u, (v425 > v428)) | u32((v425 < (-v428))))) | ((select(0u, 2u, (v427 > v430)) | u32((v427 < (-v430)))) << 4u));
							v431 = v432;
						}
						v368 = v431;
					}
					let v433 = ((v108 & 1u) != 0u);
					var v434 = bool();
					var v435 = bool();
					var v436 = f32();
					var v437 = f32();
					var v438 = f32();
					var v439 = f32();
					var v440 = f32();
					var v441 = f32();
					var v442 = f32();
					var v443 = true;
					if (v368 != 0u) {
						let v444 = (v57 + bitcast<f32>(signature_[1u].y));
						let v445 = bitcast<f32>(signature_[6u].z);
						let v446 = bitcast<f32>(signature_[6u].w);
						let v447 = bitcast<f32>(signature_[7u].x);
						let v448 = (((v445 * v445) + (v446 * v446)) + (v447 * v447));
						let v449 = bitcast<f32>(signature_[5u].w);
						let v450 = bitcast<f32>(signature_[6u].x);
						let v451 = bitcast<f32>(signature_[6u].y);
						let v452 = (v24 - (bitcast<f32>(signature_[5u].x) - (v444 * v449)));
						let v453 = (v25 - (bitcast<f32>(signature_[5u].y) - (v444 * v450)));
						let v454 = (v26 - (bitcast<f32>(signature_[5u].z) - (v444 * v451)));
						let v455 = (v449 + ((v446 * v454) - (v447 * v453)));
						let v456 = (v450 + ((v447 * v452) - (v445 * v454)));
						let v457 = (v451 + ((v445 * v453) - (v446 * v452)));
						var v458 = f32();
						var v459 = f32();
						var v460 = f32();
						var v461 = f32();
						var v462 = f32();
						var v463 = f32();
						var v464 = f32();
						var v465 = f32();
						var v466 = f32();
						var v467 = true;
						if (!((abs(v444) * v448) < 1e-20f)) {
							let v468 = sqrt(v448);
							let v469 = (v468 * (-v444));
							let v470 = (1f / v468);
							let v471 = (v445 * v470);
							let v472 = (v446 * v470);
							let v473 = (v447 * v470);
							let v474 = (abs(v469) < 0.03f);
							var v475 = f32();
							var v476 = true;
							if (!v474) {
								v475 = sin(v469);
								v476 = false;
							}
							var v477 = v475;
							if v476 {
								v477 = (v469 * (1f - ((v469 * v469) / 6f)));
							}
							let v478 = select((1f - cos(v469)), (v469 * (v477 * 0.5f)), v474);
							let v479 = bitcast<f32>(signature_[2u].w);
							let v480 = bitcast<f32>(signature_[3u].x);
							let v481 = bitcast<f32>(signature_[3u].y);
							let v482 = ((v472 * v481) - (v473 * v480));
							let v483 = ((v473 * v479) - (v471 * v481));
							let v484 = ((v471 * v480) - (v472 * v479));
							let v485 = bitcast<f32>(signature_[3u].z);
							let v486 = bitcast<f32>(signature_[3u].w);
							let v487 = bitcast<f32>(signature_[4u].x);
							let v488 = ((v472 * v487) - (v473 * v486));
							let v489 = ((v473 * v485) - (v471 * v487));
							let v490 = ((v471 * v486) - (v472 * v485));
							let v491 = bitcast<f32>(signature_[4u].y);
							let v492 = bitcast<f32>(signature_[4u].z);
							let v493 = bitcast<f32>(signature_[4u].w);
							let v494 = ((v472 * v493) - (v473 * v492));
							let v495 = ((v473 * v491) - (v471 * v493));
							let v496 = ((v471 * v492) - (v472 * v491));
							v458 = ((v493 + (v477 * v496)) + (v478 * ((v471 * v495) - (v472 * v494))));
							v459 = ((v492 + (v477 * v495)) + (v478 * ((v473 * v494) - (v471 * v496))));
							v460 = ((v491 + (v477 * v494)) + (v478 * ((v472 * v496) - (v473 * v495))));
							v461 = ((v487 + (v477 * v490)) + (v478 * ((v471 * v489) - (v472 * v488))));
							v462 = ((v486 + (v477 * v489)) + (v478 * ((v473 * v488) - (v471 * v490))));
							v463 = ((v485 + (v477 * v488)) + (v478 * ((v472 * v490) - (v473 * v489))));
							v464 = ((v479 + (v477 * v482)) + (v478 * ((v472 * v484) - (v473 * v483))));
							v465 = ((v480 + (v477 * v483)) + (v478 * ((v473 * v482) - (v471 * v484))));
							v466 = ((v481 + (v477 * v484)) + (v478 * ((v471 * v483) - (v472 * v482))));
							v467 = false;
						}
						var v497 = v466;
						var v498 = v465;
						var v499 = v464;
						var v500 = v463;
						var v501 = v462;
						var v502 = v461;
						var v503 = v460;
						var v504 = v459;
						var v505 = v458;
						if v467 {
							v497 = bitcast<f32>(signature_[3u].y);
							v498 = bitcast<f32>(signature_[3u].x);
							v499 = bitcast<f32>(signature_[2u].w);
							v500 = bitcast<f32>(signature_[3u].z);
							v501 = bitcast<f32>(signature_[3u].w);
							v502 = bitcast<f32>(signature_[4u].x);
							v503 = bitcast<f32>(signature_[4u].y);
							v504 = bitcast<f32>(signature_[4u].z);
							v505 = bitcast<f32>(signature_[4u].w);
						}
						let v506 = ((v454 * v497) + ((v453 * v498) + (v452 * v499)));
						let v507 = (((v452 * v500) + (v453 * v501)) + (v454 * v502));
						let v508 = (((v452 * v503) + (v453 * v504)) + (v454 * v505));
						let v509 = bitcast<f32>(signature_[7u].y);
						let v510 = bitcast<f32>(signature_[7u].z);
						let v511 = bitcast<f32>(signature_[7u].w);
						let v512 = (v56 * 0.004f);
						let v513 = (v56 * 8f);
						let v514 = bitcast<f32>(signature_[8u].y);
						let v515 = (v514 < 0f);
						let v516 = ((v58 * v58) + ((v59 * v59) + (v60 * v60)));
						let v517 = ((v56 * (v516 * 2f)) + 1e-30f);
						let v518 = (1f / v319);
						var v519 = v368;
						var v520 = v315;
						var v521 = v325;
						var v522 = v324;
						var v523 = v323;
						var v524 = v330;
						var v525 = v329;
						var v526 = v328;
						var v527 = bool();
						var v528 = f32();
						var v529 = f32();
						var v530 = f32();
						var v531 = f32();
						var v532 = f32();
						var v533 = f32();
						loop {
							let v534 = v519;
							let v535 = v520;
							let v536 = v521;
							let v537 = v522;
							let v538 = v523;
							let v539 = v524;
							let v540 = v525;
							let v541 = v526;
							let v542 = countTrailingZeros(v534);
							let v543 = select(0f, 1f, (v542 < 2u));
							let v544 = select(0f, 1f, ((v542 & 30u) == 2u));
							let v545 = select(0f, 1f, (v542 > 3u));
							let v546 = ((v542 & 1u) == 0u);
							let v547 = select((-v545), v545, v546);
							let v548 = select((-v544), v544, v546);
							let v549 = select((-v543), v543, v546);
							let v550 = ((v503 * v547) + ((v499 * v549) + (v500 * v548)));
							let v551 = ((v504 * v547) + ((v498 * v549) + (v501 * v548)));
							let v552 = ((v505 * v547) + ((v497 * v549) + (v502 * v548)));
							let v553 = (v541 - v455);
							let v554 = (v540 - v456);
							let v555 = (v539 - v457);
							let v556 = ((((v511 * v545) + ((v509 * v543) + (v510 * v544))) + ((v508 * v547) + ((v506 * v549) + (v507 * v548)))) - v65);
							let v557 = ((v555 * v552) + ((v553 * v550) + (v554 * v551)));
							let v558 = (min((select((-v556), (-0f), (abs(v556) < v512)) / v57), v513) - v557);
							var v559 = v535;
							var v560 = v536;
							var v561 = v537;
							var v562 = v538;
							var v563 = v539;
							var v564 = v540;
							var v565 = v541;
							if (!(v558 <= 0f)) {
								let v566 = (v553 - (v550 * v557));
								let v567 = (v554 - (v551 * v557));
								let v568 = (v555 - (v552 * v557));
								let v569 = (v65 * (v538 - v445));
								let v570 = (v65 * (v537 - v446));
								let v571 = (v65 * (v536 - v447));
								var v572 = v514;
								if v515 {
									let v573 = (max((-((v58 * v552) + ((v60 * v550) + (v59 * v551)))), 0f) * ((v568 * v568) + ((v566 * v566) + (v567 * v567))));
									v572 = ((((v573 * 2f) / (v517 + v573)) + 1f) * bitcast<f32>(materials_[v49 + 3u].x));
								}
								let v574 = bitcast<f32>(materials_[v49 + 3u].y);
								let v575 = (v569 * 0.4f);
								let v576 = (v570 * 0.4f);
								let v577 = (v571 * 0.4f);
								let v578 = (((v552 * v567) - (v551 * v568)) - v575);
								let v579 = (((v550 * v568) - (v552 * v566)) - v576);
								let v580 = (((v551 * v566) - (v550 * v567)) - v577);
								let v581 = (v558 * select(v574, v572, (v574 < 0f)));
								let v582 = ((v580 * v580) + ((v579 * v579) + (v578 * v578)));
								let v583 = (v581 * v581);
								var v584 = v578;
								var v585 = v579;
								var v586 = v580;
								if (v582 > v583) {
									let v587 = (v581 * inverseSqrt(v582));
									v584 = (v578 * v587);
									v585 = (v579 * v587);
									v586 = (v580 * v587);
								}
								let v588 = (v569 + (v584 * 2.5f));
								let v589 = (v570 + (v585 * 2.5f));
								let v590 = (v571 + (v586 * 2.5f));
								let v591 = ((v566 - ((v552 * v589) - (v551 * v590))) * (-0.2857143f));
								let v592 = ((v567 - ((v550 * v590) - (v552 * v588))) * (-0.2857143f));
								let v593 = ((v568 - ((v551 * v588) - (v550 * v589))) * (-0.2857143f));
								let v594 = (v558 * v572);
								let v595 = ((v593 * v593) + ((v591 * v591) + (v592 * v592)));
								var v596 = v591;
								var v597 = v592;
								var v598 = v593;
								if (v595 > (v594 * v594)) {
									let v599 = (v594 * inverseSqrt(v595));
									v596 = (v591 * v599);
									v597 = (v592 * v599);
									v598 = (v593 * v599);
								}
								let v600 = ((v551 * v598) - (v552 * v597));
								let v601 = ((v552 * v596) - (v550 * v598));
								let v602 = ((v550 * v597) - (v551 * v596));
								let v603 = (v600 - v575);
								let v604 = (v601 - v576);
								let v605 = (v602 - v577);
								let v606 = ((v605 * v605) + ((v603 * v603) + (v604 * v604)));
								var v607 = v603;
								var v608 = v604;
								var v609 = v605;
								if (v606 > v583) {
									let v610 = (v581 * inverseSqrt(v606));
									v607 = (v603 * v610);
									v608 = (v604 * v610);
									v609 = (v605 * v610);
								}
								v559 = true;
								v560 = (v536 + (v518 * (v609 - v602)));
								v561 = (v537 + (v518 * (v608 - v601)));
								v562 = (v538 + (v518 * (v607 - v600)));
								v563 = (v539 + ((v552 * v558) + v598));
								v564 = (v540 + ((v551 * v558) + v597));
								v565 = (v541 + ((v550 * v558) + v596));
							}
							let v611 = ((v534 + 4294967295u) & v534);
							if (v611 == 0u) {
								v527 = v559;
								v528 = v560;
								v529 = v561;
								v530 = v562;
								v531 = v563;
								v532 = v564;
								v533 = v565;
								break;
							}
							else {
								v519 = v611;
								v520 = v559;
								v521 = v560;
								v522 = v561;
								v523 = v562;
								v524 = v563;
								v525 = v564;
								v526 = v565;
								continue;
							}
						}
						v434 = v527;
						v435 = ((((v457 * v457) + ((v455 * v455) + (v456 * v456))) > 0f) | v433);
						v436 = v528;
						v437 = v529;
						v438 = v530;
						v439 = v531;
						v440 = v532;
						v441 = v533;
						v442 = v516;
						v443 = false;
					}
					var v612 = v442;
					var v613 = v441;
					var v614 = v440;
					var v615 = v439;
					var v616 = v438;
					var v617 = v437;
					var v618 = v436;
					var v619 = v435;
					var v620 = v434;
					if v443 {
						v612 = ((v58 * v58) + ((v59 * v59) + (v60 * v60)));
						v613 = v328;
						v614 = v329;
						v615 = v330;
						v616 = v323;
						v617 = v324;
						v618 = v325;
						v619 = v433;
						v620 = v315;
					}
					let v621 = sqrt(v612);
					let v622 = sqrt(((((v613 * v613) + (v614 * v614)) + (v615 * v615)) + (v320 * (((v616 * v616) + (v617 * v617)) + (v618 * v618)))));
					let v623 = (v30 == 0u);
					var v624 = 1f;
					if ((v620 & (!((v109 & 1u) != 0u))) & ((v622 * v622) <= (v56 * (v621 * 0.010000001f)))) {
						let v625 = (v57 * (select(0.028f, 0.02f, v623) * v621));
						var v626 = 0f;
						if (v622 > (v625 * 1.25f)) {
							v626 = (1f - (v625 / v622));
						}
						v624 = v626;
					}
					let v627 = min(max((v613 * v624), (-1e+15f)), 1e+15f);
					let v628 = min(max((v614 * v624), (-1e+15f)), 1e+15f);
					let v629 = min(max((v615 * v624), (-1e+15f)), 1e+15f);
					let v630 = min(max((v616 * v624), (-1e+15f)), 1e+15f);
					let v631 = min(max((v617 * v624), (-1e+15f)), 1e+15f);
					let v632 = min(max((v618 * v624), (-1e+15f)), 1e+15f);
					let v633 = select(select(2u, 1u, select(v623, true, v619)), 0u, (v624 > 0f));
					let v634 = (v24 + (v57 * v627));
					let v635 = (v25 + (v57 * v628));
					let v636 = (v26 + (v57 * v629));
					let v637 = bitcast<f32>(signature_[1u].y);
					let v638 = (v65 * 0.8f);
					var v639 = v629;
					var v640 = v628;
					var v641 = v627;
					var v642 = v636;
					var v643 = v635;
					var v644 = v634;
					if v367 {
						let v645 = bitcast<f32>(signature_[6u].z);
						let v646 = bitcast<f32>(signature_[6u].w);
						let v647 = bitcast<f32>(signature_[7u].x);
						let v648 = (((v645 * v645) + (v646 * v646)) + (v647 * v647));
						var v649 = f32();
						var v650 = f32();
						var v651 = f32();
						var v652 = f32();
						var v653 = f32();
						var v654 = f32();
						var v655 = f32();
						var v656 = f32();
						var v657 = f32();
						var v658 = true;
						if (!((abs(v637) * v648) < 1e-20f)) {
							let v659 = sqrt(v648);
							let v660 = (v659 * (-v637));
							let v661 = (1f / v659);
							let v662 = (v645 * v661);
							let v663 = (v646 * v661);
							let v664 = (v647 * v661);
							let v665 = (abs(v660) < 0.03f);
							var v666 = f32();
							var v667 = true;
							if (!v665) {
								v666 = sin(v660);
								v667 = false;
							}
							var v668 = v666;
							if v667 {
								v668 = (v660 * (1f - ((v660 * v660) / 6f)));
							}
							let v669 = select((1f - cos(v660)), (v660 * (v668 * 0.5f)), v665);
							let v670 = bitcast<f32>(signature_[2u].w);
							let v671 = bitcast<f32>(signature_[3u].x);
							let v672 = bitcast<f32>(signature_[3u].y);
							let v673 = ((v663 * v672) - (v664 * v671));
							let v674 = ((v664 * v670) - (v662 * v672));
							let v675 = ((v662 * v671) - (v663 * v670));
							let v676 = bitcast<f32>(signature_[3u].z);
							let v677 = bitcast<f32>(signature_[3u].w);
							let v678 = bitcast<f32>(signature_[4u].x);
							let v679 = ((v663 * v678) - (v664 * v677));
							let v680 = ((v664 * v676) - (v662 * v678));
							let v681 = ((v662 * v677) - (v663 * v676));
							let v682 = bitcast<f32>(signature_[4u].y);
							let v683 = bitcast<f32>(signature_[4u].z);
							let v684 = bitcast<f32>(signature_[4u].w);
							let v685 = ((v663 * v684) - (v664 * v683));
							let v686 = ((v664 * v682) - (v662 * v684));
							let v687 = ((v662 * v683) - (v663 * v682));
							v649 = ((v684 + (v668 * v687)) + (v669 * ((v662 * v686) - (v663 * v685))));
							v650 = ((v683 + (v668 * v686)) + (v669 * ((v664 * v685) - (v662 * v687))));
							v651 = ((v682 + (v668 * v685)) + (v669 * ((v663 * v687) - (v664 * v686))));
							v652 = ((v678 + (v668 * v681)) + (v669 * ((v662 * v680) - (v663 * v679))));
							v653 = ((v677 + (v668 * v680)) + (v669 * ((v664 * v679) - (v662 * v681))));
							v654 = ((v676 + (v668 * v679)) + (v669 * ((v663 * v681) - (v664 * v680))));
							v655 = ((v670 + (v668 * v673)) + (v669 * ((v663 * v675) - (v664 * v674))));
							v656 = ((v671 + (v668 * v674)) + (v669 * ((v664 * v673) - (v662 * v675))));
							v657 = ((v672 + (v668 * v675)) + (v669 * ((v662 * v674) - (v663 * v673))));
							v658 = false;
						}
						var v688 = v657;
						var v689 = v656;
						var v690 = v655;
						var v691 = v654;
						var v692 = v653;
						var v693 = v652;
						var v694 = v651;
						var v695 = v650;
						var v696 = v649;
						if v658 {
							v688 = bitcast<f32>(signature_[3u].y);
							v689 = bitcast<f32>(signature_[3u].x);
							v690 = bitcast<f32>(signature_[2u].w);
							v691 = bitcast<f32>(signature_[3u].z);
							v692 = bitcast<f32>(signature_[3u].w);
							v693 = bitcast<f32>(signature_[4u].x);
							v694 = bitcast<f32>(signature_[4u].y);
							v695 = bitcast<f32>(signature_[4u].z);
							v696 = bitcast<f32>(signature_[4u].w);
						}
						let v697 = bitcast<f32>(signature_[5u].w);
						let v698 = bitcast<f32>(signature_[6u].x);
						let v699 = bitcast<f32>(signature_[6u].y);
						let v700 = (bitcast<f32>(signature_[5u].x) - (v637 * v697));
						let v701 = (bitcast<f32>(signature_[5u].y) - (v637 * v698));
						let v702 = (bitcast<f32>(signature_[5u].z) - (v637 * v699));
						let v703 = (v634 - v700);
						let v704 = (v635 - v701);
						let v705 = (v636 - v702);
						let v706 = (((v690 * v703) + (v689 * v704)) + (v688 * v705));
						let v707 = (((v691 * v703) + (v692 * v704)) + (v693 * v705));
						let v708 = (((v694 * v703) + (v695 * v704)) + (v696 * v705));
						let v709 = max((bitcast<f32>(signature_[7u].y) - v638), 0f);
						let v710 = max((bitcast<f32>(signature_[7u].z) - v638), 0f);
						let v711 = max((bitcast<f32>(signature_[7u].w) - v638), 0f);
						var v712 = v629;
						var v713 = v628;
						var v714 = v627;
						var v715 = v636;
						var v716 = v635;
						var v717 = v634;
						if ((!(abs(v708) <= v711)) | ((!(abs(v706) <= v709)) | (!(abs(v707) <= v710)))) {
							let v718 = min(max(v706, (-v709)), v709);
							let v719 = min(max(v707, (-v710)), v710);
							let v720 = min(max(v708, (-v711)), v711);
							let v721 = ((v694 * v720) + ((v690 * v718) + (v691 * v719)));
							let v722 = ((v695 * v720) + ((v689 * v718) + (v692 * v719)));
							let v723 = ((v696 * v720) + ((v688 * v718) + (v693 * v719)));
							let v724 = (v697 + ((v646 * v723) - (v647 * v722)));
							let v725 = (v698 + ((v647 * v721) - (v645 * v723)));
							let v726 = (v699 + ((v645 * v722) - (v646 * v721)));
							let v727 = (v627 - v724);
							let v728 = (v628 - v725);
							let v729 = (v629 - v726);
							let v730 = (select((-0f), 1f, (v718 == v706)) * ((v688 * v729) + ((v690 * v727) + (v689 * v728))));
							let v731 = (select((-0f), 1f, (v719 == v707)) * ((v693 * v729) + ((v691 * v727) + (v692 * v728))));
							let v732 = (select((-0f), 1f, (v720 == v708)) * ((v696 * v729) + ((v694 * v727) + (v695 * v728))));
							v712 = (v726 + ((v696 * v732) + ((v688 * v730) + (v693 * v731))));
							v713 = (v725 + ((v695 * v732) + ((v689 * v730) + (v692 * v731))));
							v714 = (v724 + ((v694 * v732) + ((v690 * v730) + (v691 * v731))));
							v715 = (v702 + v723);
							v716 = (v701 + v722);
							v717 = (v700 + v721);
						}
						v639 = v712;
						v640 = v713;
						v641 = v714;
						v642 = v715;
						v643 = v716;
						v644 = v717;
					}
					v356 = v633;
					v357 = v632;
					v358 = v631;
					v359 = v630;
					v360 = v639;
					v361 = v640;
					v362 = v641;
					v363 = v642;
					v364 = v643;
					v365 = v644;
				}
				v37 = v356;
				v38 = v110;
				v39 = v357;
				v40 = v358;
				v41 = v359;
				v42 = v360;
				v43 = v361;
				v44 = v362;
				v45 = v363;
				v46 = v364;
				v47 = v365;
			}
			let v733 = signature_[15u].z;
			let v734 = v733 + v6;
			let v735 = signature_[14u].z;
			let v736 = v735 + v6;
			let v737 = point_[v22];
			let v738 = signature_[13u].z;
			let v739 = v738 + v6;
			grain_next_[v734] = vec4u(bitcast<u32>(v41), bitcast<u32>(v40), bitcast<u32>(v39), ((((v29 << 16u) | (v38 << 8u)) | (v37 << 24u)) | v27));
			motion_next_[v736] = vec4u(bitcast<u32>(v44), bitcast<u32>(v43), bitcast<u32>(v42), v11.w);
			point_next_[v739] = vec4u(bitcast<u32>(v47), bitcast<u32>(v46), bitcast<u32>(v45), v737.w);
		}
	}
}
