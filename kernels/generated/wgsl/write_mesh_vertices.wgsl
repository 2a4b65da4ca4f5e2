@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> neighborhood_: array<vec4u>;
@group(0) @binding(28) var<storage, read> ramps_: array<u32>;
@group(0) @binding(30) var<storage, read> life_: array<vec2u>;
@group(0) @binding(31) var<storage, read> blocks_: array<u32>;
@group(0) @binding(33) var<storage, read> node_levels_: array<u32>;
@group(0) @binding(35) var<storage, read> node_owners_: array<u32>;
@group(0) @binding(37) var<storage, read> net_vertices_: array<vec4u>;
@group(0) @binding(39) var<storage, read> part_counts_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> vertices_: array<vec4u>;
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
		let v7 = signature_[19u].z;
		let v8 = part_counts_[v7];
		var v9 = true;
		if (v6 >= min(v8.y, signature_[19u].x)) {
			let v10 = signature_[20u].z;
			let v11 = v10 + v6 * 2u;
			let v12 = 0u * 0x01010101u;
			vertices_[v11] = vec4u(v12, v12, v12, v12);
			vertices_[v11 + 1u] = vec4u(v12, v12, v12, v12);
			v9 = false;
		}
		if v9 {
			let v13 = signature_[18u].z;
			let v14 = v13 + v6;
			let v15 = net_vertices_[v14];
			let v16 = bitcast<f32>(v15.x);
			let v17 = bitcast<f32>(v15.y);
			let v18 = bitcast<f32>(v15.z);
			let v19 = (v15.w & 3u);
			let v20 = ((v15.w >> 2u) & 3u);
			let v21 = ((v15.w >> 4u) & 3u);
			let v22 = ((v16 - f32(v19)) + 1.5f);
			let v23 = min(max(((v22 - (floor((v22 * 0.25f)) * 4f)) + (-1.5f)), 0f), 1f);
			let v24 = ((v17 - f32(v20)) + 1.5f);
			let v25 = min(max(((v24 - (floor((v24 * 0.25f)) * 4f)) + (-1.5f)), 0f), 1f);
			let v26 = ((v18 - f32(v21)) + 1.5f);
			let v27 = min(max(((v26 - (floor((v26 * 0.25f)) * 4f)) + (-1.5f)), 0f), 1f);
			let v28 = signature_[15u].z;
			let v29 = v28 + (v15.w >> 6u) * 8u;
			let v30 = (v23 + 1f);
			let v31 = (v25 + 1f);
			let v32 = (v27 + 1f);
			let v33 = signature_[16u].z;
			let v34 = signature_[17u].z;
			let v35 = signature_[12u].x;
			let v36 = signature_[13u].x;
			let v37 = (signature_[13u].y != 0u);
			let v38 = (1f - bitcast<f32>(signature_[9u].x));
			let v39 = bitcast<f32>(signature_[1u].x);
			let v40 = (0.5f / v39);
			let v41 = signature_[12u].z;
			let v42 = signature_[14u].x;
			let v43 = signature_[15u].x;
			let v44 = (signature_[15u].y == 0u);
			let v45 = signature_[13u].z;
			let v46 = (signature_[13u].w == 0u);
			let v47 = (!v46);
			let v48 = (v19 + 3u);
			var v49 = 1e-30f;
			var v50 = 3e+38f;
			var v51 = 0u;
			var v52 = 0u;
			var v53 = 0f;
			var v54 = 0f;
			var v55 = 0f;
			var v56 = 0f;
			var v57 = 0f;
			var v58 = 0f;
			var v59 = 0f;
			var v60 = 0f;
			var v61 = 0f;
			var v62 = f32();
			var v63 = f32();
			var v64 = f32();
			var v65 = f32();
			var v66 = f32();
			var v67 = f32();
			var v68 = f32();
			var v69 = f32();
			var v70 = f32();
			var v71 = u32();
			var v72 = f32();
			loop {
				let v73 = v49;
				let v74 = v50;
				let v75 = v51;
				let v76 = v52;
				let v77 = v53;
				let v78 = v54;
				let v79 = v55;
				let v80 = v56;
				let v81 = v57;
				let v82 = v58;
				let v83 = v59;
				let v84 = v60;
				let v85 = v61;
				let v86 = (v76 >> 4u);
				let v87 = (v76 & 3u);
				let v88 = ((v76 >> 2u) & 3u);
				let v89 = (v88 + v20);
				let v90 = (v86 + v21);
				let v91 = (v48 + v87);
				let v92 = v29 * 4u + u32(i32((((v90 + 3u) >> 2u) * 36u)) >> 2u);
				let v93 = v92 + (v91 >> 2u);
				let v94 = v93 + u32(i32((((v89 + 3u) >> 2u) * 12u)) >> 2u);
				let v95 = blocks_[v94 + 4u];
				let v96 = ((((v95 << 6u) | (v91 & 3u)) | (((v89 << 2u) + 12u) & 12u)) | (((v90 << 4u) + 48u) & 48u));
				var v97 = v85;
				var v98 = v84;
				var v99 = v83;
				var v100 = v82;
				var v101 = v81;
				var v102 = v80;
				var v103 = v79;
				var v104 = v78;
				var v105 = v77;
				var v106 = v75;
				var v107 = v74;
				var v108 = v73;
				if (!select((v96 == 4294967295u), true, (v95 == 4294967295u))) {
					let v109 = (v30 - f32(v87));
					let v110 = abs(v109);
					let v111 = max((2f - v110), 0f);
					let v112 = max((1f - v110), 0f);
					let v113 = (((v111 * (v111 * v111)) - ((v112 * (v112 * v112)) * 4f)) * 0.16666667f);
					let v114 = ((v111 * (v111 * 0.5f)) - (v112 * (v112 * 2f)));
					let v115 = (v31 - f32(v88));
					let v116 = abs(v115);
					let v117 = max((2f - v116), 0f);
					let v118 = max((1f - v116), 0f);
					let v119 = (((v117 * (v117 * v117)) - ((v118 * (v118 * v118)) * 4f)) * 0.16666667f);
					let v120 = ((v117 * (v117 * 0.5f)) - (v118 * (v118 * 2f)));
					let v121 = (v32 - f32(v86));
					let v122 = abs(v121);
					let v123 = max((2f - v122), 0f);
					let v124 = max((1f - v122), 0f);
					let v125 = (((v123 * (v123 * v123)) - ((v124 * (v124 * v124)) * 4f)) * 0.16666667f);
					let v126 = ((v123 * (v123 * 0.5f)) - (v124 * (v124 * 2f)));
					let v127 = v33 * 4u + v96;
					let v128 = node_levels_[v127];
					let v129 = (bitcast<f32>(v128) + 0.5f);
					let v130 = (v77 + ((v125 * (select((-v114), v114, (v109 < 0f)) * v119)) * v129));
					let v131 = (v78 + ((v125 * (v113 * select((-v120), v120, (v115 < 0f)))) * v129));
					let v132 = (v79 + ((select((-v126), v126, (v121 < 0f)) * (v113 * v119)) * v129));
					let v133 = v34 * 4u + v96;
					let v134 = node_owners_[v133];
					var v135 = v73;
					var v136 = v74;
					var v137 = v75;
					var v138 = v80;
					var v139 = v81;
					var v140 = v82;
					var v141 = v83;
					var v142 = v84;
					var v143 = v85;
					if (v134 != 0u) {
						let v144 = (v134 & 16777215u);
						let v145 = v35 + v144;
						let v146 = point_[v145];
						let v147 = bitcast<f32>(v146.x);
						let v148 = bitcast<f32>(v146.y);
						let v149 = bitcast<f32>(v146.z);
						var v150 = 0f;
						var v151 = 0f;
						var v152 = 0f;
						if v37 {
							let v153 = v36 + v144;
							let v154 = previous_point_[v153];
							v150 = (v147 - bitcast<f32>(v154.x));
							v151 = (v148 - bitcast<f32>(v154.y));
							v152 = (v149 - bitcast<f32>(v154.z));
						}
						let v155 = ((v40 * (v147 - (v38 * v150))) - v16);
						let v156 = ((v40 * (v148 - (v38 * v151))) - v17);
						let v157 = ((v40 * (v149 - (v38 * v152))) - v18);
						let v158 = ((v157 * v157) + ((v155 * v155) + (v156 * v156)));
						let v159 = (1f / (v158 + 3f));
						let v160 = (v159 * (v159 * v159));
						let v161 = (v160 * v160);
						let v162 = v41 + v144;
						let v163 = motion_[v162];
						let v164 = v42 * 4u + ((v163.w >> 24u) & 15u) * 21u;
						let v165 = ramps_[v164];
						var v166 = v163.w;
						if (v165 != 0u) {
							let v167 = motion_[v162];
							let v168 = bitcast<f32>(v167.x);
							let v169 = bitcast<f32>(v167.y);
							let v170 = bitcast<f32>(v167.z);
							let v171 = (v165 != 2u);
							var v172 = select(0f, sqrt((((v168 * v168) + (v169 * v169)) + (v170 * v170))), v171);
							if (!select(v44, true, v171)) {
								let v173 = v43 * 2u + v144;
								let v174 = life_[v173];
								v172 = bitcast<f32>(v174.x);
							}
							let v175 = (v165 != 3u);
							var v176 = select(0f, v172, v175);
							if (!select(v46, true, v175)) {
								let v177 = v45 + v144;
								let v178 = neighborhood_[v177];
								v176 = bitcast<f32>(v178.w);
							}
							let v179 = ramps_[v164 + 1u];
							let v180 = ramps_[v164 + 2u];
							let v181 = ramps_[v164 + 3u];
							let v182 = (min(max(((v176 - bitcast<f32>(v179)) * bitcast<f32>(v180)), 0f), 1f) * f32(v181));
							let v183 = u32(v182);
							let v184 = v164 + v183;
							let v185 = ramps_[v184 + 4u];
							let v186 = v164 + min((v183 + 1u), v181);
							let v187 = ramps_[v186 + 4u];
							let v188 = (v182 - f32(v183));
							let v189 = (1f - v188);
							let v190 = ((u32((min(max(((v188 * f32(((v187 >> 8u) & 255u))) + (v189 * f32(((v185 >> 8u) & 255u)))), 0f), 255f) + 0.5f)) << 8u) | u32((min(max(((v188 * f32((v187 & 255u))) + (v189 * f32((v185 & 255u)))), 0f), 255f) + 0.5f)));
							v166 = (v190 | (u32((min(max(((v188 * f32(((v187 >> 16u) & 255u))) + (v189 * f32(((v185 >> 16u) & 255u)))), 0f), 255f) + 0.5f)) << 16u));
						}
						let v191 = (v80 + (v161 * f32((v166 & 255u))));
						let v192 = (v81 + (v161 * f32(((v166 >> 8u) & 255u))));
						let v193 = (v82 + (v161 * f32(((v166 >> 16u) & 255u))));
						let v194 = (v83 + (v150 * v161));
						let v195 = (v84 + (v151 * v161));
						let v196 = (v85 + (v152 * v161));
						let v197 = (v73 + v161);
						var v198 = v74;
						var v199 = v75;
						if (v158 < v74) {
							v198 = v158;
							v199 = v144;
						}
						v135 = v197;
						v136 = v198;
						v137 = v199;
						v138 = v191;
						v139 = v192;
						v140 = v193;
						v141 = v194;
						v142 = v195;
						v143 = v196;
					}
					v97 = v143;
					v98 = v142;
					v99 = v141;
					v100 = v140;
					v101 = v139;
					v102 = v138;
					v103 = v132;
					v104 = v131;
					v105 = v130;
					v106 = v137;
					v107 = v136;
					v108 = v135;
				}
				let v200 = (v76 + 1u);
				if (v200 == 64u) {
					v62 = v97;
					v63 = v98;
					v64 = v99;
					v65 = v100;
					v66 = v101;
					v67 = v102;
					v68 = v103;
					v69 = v104;
					v70 = v105;
					v71 = v106;
					v72 = v108;
					break;
				}
				else {
					v49 = v108;
					v50 = v107;
					v51 = v106;
					v52 = v200;
					v53 = v105;
					v54 = v104;
					v55 = v103;
					v56 = v102;
					v57 = v101;
					v58 = v100;
					v59 = v99;
					v60 = v98;
					v61 = v97;
					continue;
				}
			}
			let v201 = v41 + v71;
			let v202 = motion_[v201];
			let v203 = ((v202.w >> 24u) & 15u);
			let v204 = (0f - v70);
			let v205 = (1e-09f - v69);
			let v206 = (0f - v68);
			let v207 = inverseSqrt((((v206 * v206) + ((v205 * v205) + (v204 * v204))) + 1e-30f));
			let v208 = (v204 * v207);
			let v209 = (v205 * v207);
			let v210 = (v206 * v207);
			let v211 = v42 * 4u + v203 * 21u;
			let v212 = ramps_[v211 + 20u];
			let v213 = (bitcast<f32>(v212) * 0.5f);
			let v214 = (v208 * v213);
			let v215 = (v209 * v213);
			let v216 = (v210 * v213);
			let v217 = (v16 + v214);
			let v218 = (v17 + v215);
			let v219 = (v18 + v216);
			var v220 = 0u;
			var v221 = 0u;
			var v222 = 0u;
			if v47 {
				let v223 = v45 + v71;
				let v224 = neighborhood_[v223];
				v220 = v224.z;
				v221 = v224.y;
				v222 = v224.x;
			}
			let v225 = v35 + v71;
			let v226 = point_[v225];
			let v227 = bitcast<f32>(v226.x);
			let v228 = bitcast<f32>(v226.y);
			let v229 = bitcast<f32>(v226.z);
			var v230 = 0f;
			var v231 = 0f;
			var v232 = 0f;
			if v37 {
				let v233 = v36 + v71;
				let v234 = previous_point_[v233];
				v230 = (v227 - bitcast<f32>(v234.x));
				v231 = (v228 - bitcast<f32>(v234.y));
				v232 = (v229 - bitcast<f32>(v234.z));
			}
			let v235 = (v40 * (v227 - (v38 * v230)));
			let v236 = (v40 * (v228 - (v38 * v231)));
			let v237 = (v40 * (v229 - (v38 * v232)));
			let v238 = (v222 ^ 8421504u);
			let v239 = (f32(i32(((v238 & 255u) + 4294967168u))) * 0.007874016f);
			let v240 = (f32(i32((((v238 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
			let v241 = (f32(i32((((v238 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
			let v242 = (((v241 * v241) + ((v239 * v239) + (v240 * v240))) + 1e-30f);
			let v243 = inverseSqrt(v242);
			let v244 = (v239 * v243);
			let v245 = (v240 * v243);
			let v246 = (v241 * v243);
			let v247 = (f32(i32(((v222 >> 24u) + 4294967264u))) * (-0.0078125f));
			let v248 = (v247 - ((v246 * (v219 - v237)) + (((v217 - v235) * v244) + (v245 * (v218 - v236)))));
			let v249 = (v222 == 0u);
			var v250 = v217;
			var v251 = v218;
			var v252 = v219;
			var v253 = 0f;
			var v254 = 0u;
			if (!select((v248 <= 0f), true, v249)) {
				let v255 = (v217 + (v244 * v248));
				let v256 = (v218 + (v245 * v248));
				let v257 = (v219 + (v246 * v248));
				var v258 = 0u;
				var v259 = 0f;
				if (v248 > 0f) {
					v258 = ((v222 & 16777215u) | 2130706432u);
					v259 = v248;
				}
				v250 = v255;
				v251 = v256;
				v252 = v257;
				v253 = v259;
				v254 = v258;
			}
			let v260 = (v221 ^ 8421504u);
			let v261 = (f32(i32(((v260 & 255u) + 4294967168u))) * 0.007874016f);
			let v262 = (f32(i32((((v260 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
			let v263 = (f32(i32((((v260 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
			let v264 = (((v263 * v263) + ((v261 * v261) + (v262 * v262))) + 1e-30f);
			let v265 = inverseSqrt(v264);
			let v266 = (v261 * v265);
			let v267 = (v262 * v265);
			let v268 = (v263 * v265);
			let v269 = (f32(i32(((v221 >> 24u) + 4294967264u))) * (-0.0078125f));
			let v270 = (v269 - (((v252 - v237) * v268) + (((v250 - v235) * v266) + ((v251 - v236) * v267))));
			let v271 = (v221 == 0u);
			var v272 = v250;
			var v273 = v251;
			var v274 = v252;
			var v275 = v253;
			var v276 = v254;
			if (!select((v270 <= 0f), true, v271)) {
				let v277 = (v250 + (v266 * v270));
				let v278 = (v251 + (v267 * v270));
				let v279 = (v252 + (v268 * v270));
				var v280 = v254;
				var v281 = v253;
				if (v270 > v253) {
					v280 = ((v221 & 16777215u) | 2130706432u);
					v281 = v270;
				}
				v272 = v277;
				v273 = v278;
				v274 = v279;
				v275 = v281;
				v276 = v280;
			}
			let v282 = (v220 ^ 8421504u);
			let v283 = (f32(i32(((v282 & 255u) + 4294967168u))) * 0.007874016f);
			let v284 = (f32(i32((((v282 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
			let v285 = (f32(i32((((v282 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
			let v286 = (((v285 * v285) + ((v283 * v283) + (v284 * v284))) + 1e-30f);
			let v287 = inverseSqrt(v286);
			let v288 = (v283 * v287);
			let v289 = (v284 * v287);
			let v290 = (v285 * v287);
			let v291 = (f32(i32(((v220 >> 24u) + 4294967264u))) * (-0.0078125f));
			let v292 = (v291 - (((v274 - v237) * v290) + (((v272 - v235) * v288) + ((v273 - v236) * v289))));
			let v293 = (v220 == 0u);
			var v294 = v272;
			var v295 = v273;
			var v296 = v274;
			var v297 = v276;
			if (!select((v292 <= 0f), true, v293)) {
				let v298 = (v272 + (v288 * v292));
				let v299 = (v273 + (v289 * v292));
				let v300 = (v274 + (v290 * v292));
				var v301 = v276;
				if (v292 > v275) {
					v301 = ((v220 & 16777215u) | 2130706432u);
				}
				v294 = v298;
				v295 = v299;
				v296 = v300;
				v297 = v301;
			}
			var v302 = v210;
			var v303 = v209;
			var v304 = v208;
			var v305 = v296;
			var v306 = v295;
			var v307 = v294;
			var v308 = 0f;
			var v309 = 0f;
			var v310 = 0f;
			if (v297 != 0u) {
				let v311 = min(max((((v23 + v294) - v214) - v16), (-2.9f)), 2.9f);
				let v312 = min(max((((v25 + v295) - v215) - v17), (-2.9f)), 2.9f);
				let v313 = min(max((((v27 + v296) - v216) - v18), (-2.9f)), 2.9f);
				let v314 = u32(i32(floor(min(max(((v311 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
				let v315 = u32(i32(floor(min(max(((v312 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
				let v316 = u32(i32(floor(min(max(((v313 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
				let v317 = (v311 - f32(i32(v314)));
				let v318 = (v312 - f32(i32(v315)));
				let v319 = (v313 - f32(i32(v316)));
				let v320 = (v19 + v314);
				let v321 = (v20 + v315);
				let v322 = (v21 + v316);
				let v323 = ((v320 + 4u) >> 2u);
				let v324 = (((v321 + 4u) >> 2u) * 3u);
				let v325 = v29 * 4u + u32(i32((((v322 + 4u) >> 2u) * 36u)) >> 2u);
				let v326 = v325 + v323;
				let v327 = v326 + v324;
				let v328 = blocks_[v327 + 4u];
				let v329 = (v320 & 3u);
				let v330 = (v321 << 2u);
				let v331 = (v330 & 12u);
				let v332 = (v322 << 4u);
				let v333 = (v332 & 48u);
				let v334 = ((((v328 << 6u) | v329) | v331) | v333);
				var v335 = (-0.5f);
				if (!select((v334 == 4294967295u), true, (v328 == 4294967295u))) {
					let v336 = v33 * 4u + v334;
					let v337 = node_levels_[v336];
					v335 = bitcast<f32>(v337);
				}
				let v338 = (1f - v317);
				let v339 = (1f - v318);
				let v340 = (1f - v319);
				let v341 = ((v340 * (v339 * (v338 * v335))) + 0f);
				let v342 = (-v339);
				let v343 = (-v340);
				let v344 = (((v340 * v342) * v335) + 0f);
				let v345 = (((v338 * v343) * v335) + 0f);
				let v346 = (((v338 * v342) * v335) + 0f);
				let v347 = ((v320 + 5u) >> 2u);
				let v348 = v325 + v347;
				let v349 = v348 + v324;
				let v350 = blocks_[v349 + 4u];
				let v351 = ((v320 + 1u) & 3u);
				let v352 = ((((v350 << 6u) | v351) | v331) | v333);
				var v353 = (-0.5f);
				if (!select((v352 == 4294967295u), true, (v350 == 4294967295u))) {
					let v354 = v33 * 4u + v352;
					let v355 = node_levels_[v354];
					v353 = bitcast<f32>(v355);
				}
				let v356 = (v317 + 0f);
				let v357 = (v341 + (v340 * (v339 * (v356 * v353))));
				let v358 = (v344 + ((v339 * v340) * v353));
				let v359 = (v345 + ((v356 * v343) * v353));
				let v360 = (v346 + ((v356 * v342) * v353));
				let v361 = (((v321 + 5u) >> 2u) * 3u);
				let v362 = v326 + v361;
				let v363 = blocks_[v362 + 4u];
				let v364 = ((v330 + 4u) & 12u);
				let v365 = ((((v363 << 6u) | v329) | v364) | v333);
				var v366 = (-0.5f);
				if (!select((v365 == 4294967295u), true, (v363 == 4294967295u))) {
					let v367 = v33 * 4u + v365;
					let v368 = node_levels_[v367];
					v366 = bitcast<f32>(v368);
				}
				let v369 = (v318 + 0f);
				let v370 = (v357 + (v340 * (v369 * (v338 * v366))));
				let v371 = (-v369);
				let v372 = (v358 + ((v340 * v371) * v366));
				let v373 = (v359 + ((v338 * v340) * v366));
				let v374 = (v360 + ((v338 * v371) * v366));
				let v375 = v348 + v361;
				let v376 = blocks_[v375 + 4u];
				let v377 = ((((v376 << 6u) | v351) | v364) | v333);
				var v378 = (-0.5f);
				if (!select((v377 == 4294967295u), true, (v376 == 4294967295u))) {
					let v379 = v33 * 4u + v377;
					let v380 = node_levels_[v379];
					v378 = bitcast<f32>(v380);
				}
				let v381 = (v370 + (v340 * (v369 * (v356 * v378))));
				let v382 = (v372 + ((v369 * v340) * v378));
				let v383 = (v373 + ((v356 * v340) * v378));
				let v384 = (v374 + ((v356 * v371) * v378));
				let v385 = v29 * 4u + u32(i32((((v322 + 5u) >> 2u) * 36u)) >> 2u);
				let v386 = v385 + v323;
				let v387 = v386 + v324;
				let v388 = blocks_[v387 + 4u];
				let v389 = ((v332 + 16u) & 48u);
				let v390 = ((((v388 << 6u) | v329) | v331) | v389);
				var v391 = (-0.5f);
				if (!select((v390 == 4294967295u), true, (v388 == 4294967295u))) {
					let v392 = v33 * 4u + v390;
					let v393 = node_levels_[v392];
					v391 = bitcast<f32>(v393);
				}
				let v394 = (v319 + 0f);
				let v395 = (v381 + (v394 * (v339 * (v338 * v391))));
				let v396 = (-v394);
				let v397 = (v382 + ((v394 * v342) * v391));
				let v398 = (v383 + ((v338 * v396) * v391));
				let v399 = (v384 + ((v338 * v339) * v391));
				let v400 = v385 + v347;
				let v401 = v400 + v324;
				let v402 = blocks_[v401 + 4u];
				let v403 = ((((v402 << 6u) | v351) | v331) | v389);
				var v404 = (-0.5f);
				if (!select((v403 == 4294967295u), true, (v402 == 4294967295u))) {
					let v405 = v33 * 4u + v403;
					let v406 = node_levels_[v405];
					v404 = bitcast<f32>(v406);
				}
				let v407 = (v395 + (v394 * (v339 * (v356 * v404))));
				let v408 = (v397 + ((v339 * v394) * v404));
				let v409 = (v398 + ((v356 * v396) * v404));
				let v410 = (v399 + ((v356 * v339) * v404));
				let v411 = v386 + v361;
				let v412 = blocks_[v411 + 4u];
				let v413 = ((((v412 << 6u) | v329) | v364) | v389);
				var v414 = (-0.5f);
				if (!select((v413 == 4294967295u), true, (v412 == 4294967295u))) {
					let v415 = v33 * 4u + v413;
					let v416 = node_levels_[v415];
					v414 = bitcast<f32>(v416);
				}
				let v417 = (v407 + (v394 * (v369 * (v338 * v414))));
				let v418 = (v408 + ((v394 * v371) * v414));
				let v419 = (v409 + ((v338 * v394) * v414));
				let v420 = (v410 + ((v338 * v369) * v414));
				let v421 = v400 + v361;
				let v422 = blocks_[v421 + 4u];
				let v423 = ((((v422 << 6u) | v351) | v364) | v389);
				var v424 = (-0.5f);
				if (!select((v423 == 4294967295u), true, (v422 == 4294967295u))) {
					let v425 = v33 * 4u + v423;
					let v426 = node_levels_[v425];
					v424 = bitcast<f32>(v426);
				}
				let v427 = (v417 + (v394 * (v369 * (v356 * v424))));
				let v428 = (v418 + ((v369 * v394) * v424));
				let v429 = (v419 + ((v356 * v394) * v424));
				let v430 = (v420 + ((v356 * v369) * v424));
				let v431 = (v297 ^ 8421504u);
				let v432 = (f32(i32(((v431 & 255u) + 4294967168u))) * 0.007874016f);
				let v433 = (f32(i32((((v431 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v434 = (f32(i32((((v431 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v435 = inverseSqrt((((v434 * v434) + ((v432 * v432) + (v433 * v433))) + 1e-30f));
				let v436 = (v432 * v435);
				let v437 = (v433 * v435);
				let v438 = (v434 * v435);
				let v439 = ((v438 * v430) + ((v437 * v429) + (v436 * v428)));
				let v440 = (v428 - (v436 * v439));
				let v441 = (v429 - (v437 * v439));
				let v442 = (v430 - (v438 * v439));
				let v443 = min(max(((v427 + (-0.4f)) / (-0.099999994f)), 0f), 1f);
				let v444 = ((v442 * v442) + ((v440 * v440) + (v441 * v441)));
				let v445 = min(max(((sqrt(v444) + (-0.1f)) / 0.1f), 0f), 1f);
				let v446 = (((v443 * v443) * (3f - (v443 * 2f))) * ((v445 * v445) * (3f - (v445 * 2f))));
				let v447 = (((v210 * v438) + ((v208 * v436) + (v209 * v437))) * v446);
				let v448 = (v208 - (v436 * v447));
				let v449 = (v209 - (v437 * v447));
				let v450 = (v210 - (v438 * v447));
				let v451 = ((v427 * (-v446)) / (v444 + 1e-06f));
				let v452 = (v440 * v451);
				let v453 = (v441 * v451);
				let v454 = (v442 * v451);
				let v455 = ((v454 * v454) + ((v452 * v452) + (v453 * v453)));
				var v456 = v452;
				var v457 = v453;
				var v458 = v454;
				if (v455 > 1f) {
					let v459 = inverseSqrt(v455);
					v456 = (v452 * v459);
					v457 = (v453 * v459);
					v458 = (v454 * v459);
				}
				let v460 = (v294 + v456);
				let v461 = (v295 + v457);
				let v462 = (v296 + v458);
				let v463 = inverseSqrt(v242);
				let v464 = (v239 * v463);
				let v465 = (v240 * v463);
				let v466 = (v241 * v463);
				let v467 = (v247 - (((v462 - v237) * v466) + (((v460 - v235) * v464) + ((v461 - v236) * v465))));
				let v468 = select((v467 <= 0f), true, v249);
				let v469 = select((v460 + (v464 * v467)), v460, v468);
				let v470 = select((v461 + (v465 * v467)), v461, v468);
				let v471 = select((v462 + (v466 * v467)), v462, v468);
				let v472 = inverseSqrt(v264);
				let v473 = (v261 * v472);
				let v474 = (v262 * v472);
				let v475 = (v263 * v472);
				let v476 = (v269 - ((v475 * (v471 - v237)) + ((v473 * (v469 - v235)) + (v474 * (v470 - v236)))));
				let v477 = select((v476 <= 0f), true, v271);
				let v478 = select((v469 + (v473 * v476)), v469, v477);
				let v479 = select((v470 + (v474 * v476)), v470, v477);
				let v480 = select((v471 + (v475 * v476)), v471, v477);
				let v481 = inverseSqrt(v286);
				let v482 = (v283 * v481);
				let v483 = (v284 * v481);
				let v484 = (v285 * v481);
				let v485 = (v291 - ((v484 * (v480 - v237)) + ((v482 * (v478 - v235)) + (v483 * (v479 - v236)))));
				var v486 = v480;
				var v487 = v479;
				var v488 = v478;
				if (!select((v485 <= 0f), true, v293)) {
					v486 = (v480 + (v484 * v485));
					v487 = (v479 + (v483 * v485));
					v488 = (v478 + (v482 * v485));
				}
				v302 = v450;
				v303 = v449;
				v304 = v448;
				v305 = v486;
				v306 = v487;
				v307 = v488;
				v308 = v432;
				v309 = v433;
				v310 = v434;
			}
			let v489 = (v304 - (v308 * 0.001f));
			let v490 = (v303 - (v309 * 0.001f));
			let v491 = (v302 - (v310 * 0.001f));
			let v492 = inverseSqrt(((((v489 * v489) + (v490 * v490)) + (v491 * v491)) + 1e-30f));
			let v493 = (v39 * 2f);
			let v494 = (v493 * v307);
			let v495 = (v493 * v306);
			let v496 = (v493 * v305);
			let v497 = ((u32(i32(floor(((min(max((v489 * v492), (-1f)), 1f) * 32767f) + 0.5f)))) & 65535u) | (u32(i32(floor(((min(max((v490 * v492), (-1f)), 1f) * 32767f) + 0.5f)))) << 16u));
			let v498 = (u32(i32(floor(((min(max((v491 * v492), (-1f)), 1f) * 32767f) + 0.5f)))) & 65535u);
			let v499 = (1f / v72);
			let v500 = (((u32((min(max((v66 * v499), 0f), 255f) + 0.5f)) << 8u) | u32((min(max((v67 * v499), 0f), 255f) + 0.5f))) | (u32((min(max((v65 * v499), 0f), 255f) + 0.5f)) << 16u));
			let v501 = ((v500 | (v203 << 28u)) | 134217728u);
			let v502 = (1f / (v39 * v72));
			let v503 = (v64 * v502);
			let v504 = (v63 * v502);
			let v505 = (v62 * v502);
			let v506 = ((v505 * v505) + ((v503 * v503) + (v504 * v504)));
			let v507 = (((bitcast<u32>(min(max(sqrt(v506), 0.001953125f), 112f)) + 524288u) >> 20u) + 4294966352u);
			var v508 = 0u;
			if (v507 != 0u) {
				let v509 = inverseSqrt((v506 + 1e-30f));
				let v510 = (((v507 << 24u) | u32((min(max((((v503 * v509) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max((((v504 * v509) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
				v508 = ((v510 | (u32((min(max((((v505 * v509) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u)) ^ 8421504u);
			}
			let v511 = signature_[20u].z;
			let v512 = v511 + v6 * 2u;
			vertices_[v512] = vec4u(bitcast<u32>(v494), bitcast<u32>(v495), bitcast<u32>(v496), v497);
			vertices_[v512 + 1u] = vec4u(v498, v501, v297, v508);
		}
	}
}
