@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(33) var<storage, read> state_: array<vec4u>;
@group(0) @binding(34) var<storage, read> point_: array<vec4u>;
@group(0) @binding(35) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(36) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(37) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> neighborhood_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[16u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[17u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[9u].z;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 5u;
			var v14 = true;
			if (materials_[v13 + 4u].x != 0u) {
				let v15 = signature_[19u].x;
				let v16 = v15 + v6;
				let v17 = 0u * 0x01010101u;
				neighborhood_[v16] = vec4u(v17, v17, v17, v17);
				v14 = false;
			}
			if v14 {
				let v18 = signature_[17u].x;
				let v19 = v18 + v6;
				let v20 = point_[v19];
				let v21 = bitcast<f32>(v20.x);
				let v22 = bitcast<f32>(v20.y);
				let v23 = bitcast<f32>(v20.z);
				let v24 = bitcast<f32>(signature_[0u].z);
				let v25 = (1f / (v24 * 4.4f));
				let v26 = signature_[15u].x;
				let v27 = v26 * 4u + v6;
				let v28 = neighbor_count_[v27];
				let v29 = select(v28, 0u, (v28 == 4294967295u));
				var v30 = 0f;
				if (v29 != 0u) {
					let v31 = signature_[14u].z;
					let v32 = v31 + v6;
					let v33 = neighbors_[v32];
					let v34 = signature_[16u].x;
					let v35 = (signature_[9u].x != 0u);
					var v36 = v33.w;
					var v37 = v33.z;
					var v38 = v33.y;
					var v39 = v33.x;
					var v40 = 0u;
					var v41 = 0f;
					var v42 = f32();
					loop {
						let v43 = v36;
						let v44 = v37;
						let v45 = v38;
						let v46 = v39;
						let v47 = v40;
						let v48 = v41;
						let v49 = (v47 + 4u);
						let v50 = (v49 < v29);
						let v51 = (!v50);
						var v52 = v46;
						var v53 = v45;
						var v54 = v44;
						var v55 = v43;
						if v50 {
							let v56 = v32 + (((v47 >> 2u) + 1u) * v34);
							let v57 = neighbors_[v56];
							v52 = v57.x;
							v53 = v57.y;
							v54 = v57.z;
							v55 = v57.w;
						}
						let v58 = v18 + v46;
						let v59 = point_[v58];
						let v60 = (v25 * (bitcast<f32>(v59.x) - v21));
						let v61 = (v25 * (bitcast<f32>(v59.y) - v22));
						let v62 = (v25 * (bitcast<f32>(v59.z) - v23));
						let v63 = max((1f - (((v60 * v60) + (v61 * v61)) + (v62 * v62))), 0f);
						let v64 = (v63 * (v63 * v63));
						var v65 = 1f;
						if v35 {
							let v66 = v9 + v46;
							let v67 = motion_[v66];
							let v68 = v12 + ((v67.w >> 24u) & 15u) * 5u;
							v65 = bitcast<f32>(materials_[v68].x);
						}
						let v69 = (v48 + (v64 * v65));
						let v70 = v18 + v45;
						let v71 = point_[v70];
						let v72 = (v25 * (bitcast<f32>(v71.x) - v21));
						let v73 = (v25 * (bitcast<f32>(v71.y) - v22));
						let v74 = (v25 * (bitcast<f32>(v71.z) - v23));
						let v75 = max((1f - (((v72 * v72) + (v73 * v73)) + (v74 * v74))), 0f);
						let v76 = (v75 * (v75 * v75));
						var v77 = 1f;
						if v35 {
							let v78 = v9 + v45;
							let v79 = motion_[v78];
							let v80 = v12 + ((v79.w >> 24u) & 15u) * 5u;
							v77 = bitcast<f32>(materials_[v80].x);
						}
						let v81 = (v69 + (v76 * v77));
						let v82 = v18 + v44;
						let v83 = point_[v82];
						let v84 = (v25 * (bitcast<f32>(v83.x) - v21));
						let v85 = (v25 * (bitcast<f32>(v83.y) - v22));
						let v86 = (v25 * (bitcast<f32>(v83.z) - v23));
						let v87 = max((1f - (((v84 * v84) + (v85 * v85)) + (v86 * v86))), 0f);
						let v88 = (v87 * (v87 * v87));
						var v89 = 1f;
						if v35 {
							let v90 = v9 + v44;
							let v91 = motion_[v90];
							let v92 = v12 + ((v91.w >> 24u) & 15u) * 5u;
							v89 = bitcast<f32>(materials_[v92].x);
						}
						let v93 = (v81 + (v88 * v89));
						let v94 = v18 + v43;
						let v95 = point_[v94];
						let v96 = (v25 * (bitcast<f32>(v95.x) - v21));
						let v97 = (v25 * (bitcast<f32>(v95.y) - v22));
						let v98 = (v25 * (bitcast<f32>(v95.z) - v23));
						let v99 = max((1f - (((v96 * v96) + (v97 * v97)) + (v98 * v98))), 0f);
						let v100 = (v99 * (v99 * v99));
						var v101 = 1f;
						if v35 {
							let v102 = v9 + v43;
							let v103 = motion_[v102];
							let v104 = v12 + ((v103.w >> 24u) & 15u) * 5u;
							v101 = bitcast<f32>(materials_[v104].x);
						}
						let v105 = (v93 + (v100 * v101));
						if v51 {
							v42 = v105;
							break;
						}
						else {
							v36 = v55;
							v37 = v54;
							v38 = v53;
							v39 = v52;
							v40 = v49;
							v41 = v105;
							continue;
						}
					}
					v30 = v42;
				}
				let v106 = (max(((1f - f32(((0u - v29) & 3u))) + v30), 1f) / 6.8917556f);
				let v107 = (v24 * 3.2f);
				var v108 = 0f;
				var v109 = 0f;
				var v110 = 0f;
				var v111 = 0f;
				var v112 = 0f;
				var v113 = 0f;
				var v114 = 0f;
				var v115 = 0f;
				var v116 = 0f;
				var v117 = 0f;
				var v118 = 0f;
				var v119 = 0f;
				var v120 = 0u;
				if (signature_[8u].x != 0u) {
					let v121 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v122 = bitcast<f32>(signature_[6u].x);
					let v123 = bitcast<f32>(signature_[6u].y);
					let v124 = bitcast<f32>(signature_[6u].z);
					let v125 = (((v122 * v122) + (v123 * v123)) + (v124 * v124));
					var v126 = f32();
					var v127 = f32();
					var v128 = f32();
					var v129 = f32();
					var v130 = f32();
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					var v134 = f32();
					var v135 = true;
					if (!((abs(v121) * v125) < 1e-20f)) {
						let v136 = sqrt(v125);
						let v137 = (v136 * (-v121));
						let v138 = (1f / v136);
						let v139 = (v122 * v138);
						let v140 = (v123 * v138);
						let v141 = (v124 * v138);
						let v142 = (abs(v137) < 0.03f);
						var v143 = f32();
						var v144 = true;
						if (!v142) {
							v143 = sin(v137);
							v144 = false;
						}
						var v145 = v143;
						if v144 {
							v145 = (v137 * (1f - ((v137 * v137) / 6f)));
						}
						let v146 = select((1f - cos(v137)), (v137 * (v145 * 0.5f)), v142);
						let v147 = bitcast<f32>(signature_[2u].y);
						let v148 = bitcast<f32>(signature_[2u].z);
						let v149 = bitcast<f32>(signature_[2u].w);
						let v150 = ((v140 * v149) - (v141 * v148));
						let v151 = ((v141 * v147) - (v139 * v149));
						let v152 = ((v139 * v148) - (v140 * v147));
						let v153 = bitcast<f32>(signature_[3u].x);
						let v154 = bitcast<f32>(signature_[3u].y);
						let v155 = bitcast<f32>(signature_[3u].z);
						let v156 = ((v140 * v155) - (v141 * v154));
						let v157 = ((v141 * v153) - (v139 * v155));
						let v158 = ((v139 * v154) - (v140 * v153));
						let v159 = bitcast<f32>(signature_[3u].w);
						let v160 = bitcast<f32>(signature_[4u].x);
						let v161 = bitcast<f32>(signature_[4u].y);
						let v162 = ((v140 * v161) - (v141 * v160));
						let v163 = ((v141 * v159) - (v139 * v161));
						let v164 = ((v139 * v160) - (v140 * v159));
						v126 = ((v161 + (v145 * v164)) + (v146 * ((v139 * v163) - (v140 * v162))));
						v127 = ((v160 + (v145 * v163)) + (v146 * ((v141 * v162) - (v139 * v164))));
						v128 = ((v159 + (v145 * v162)) + (v146 * ((v140 * v164) - (v141 * v163))));
						v129 = ((v155 + (v145 * v158)) + (v146 * ((v139 * v157) - (v140 * v156))));
						v130 = ((v154 + (v145 * v157)) + (v146 * ((v141 * v156) - (v139 * v158))));
						v131 = ((v153 + (v145 * v156)) + (v146 * ((v140 * v158) - (v141 * v157))));
						v132 = ((v147 + (v145 * v150)) + (v146 * ((v140 * v152) - (v141 * v151))));
						v133 = ((v148 + (v145 * v151)) + (v146 * ((v141 * v150) - (v139 * v152))));
						v134 = ((v149 + (v145 * v152)) + (v146 * ((v139 * v151) - (v140 * v150))));
						v135 = false;
					}
					var v165 = v134;
					var v166 = v133;
					var v167 = v132;
					var v168 = v131;
					var v169 = v130;
					var v170 = v129;
					var v171 = v128;
					var v172 = v127;
					var v173 = v126;
					if v135 {
						v165 = bitcast<f32>(signature_[2u].w);
						v166 = bitcast<f32>(signature_[2u].z);
						v167 = bitcast<f32>(signature_[2u].y);
						v168 = bitcast<f32>(signature_[3u].x);
						v169 = bitcast<f32>(signature_[3u].y);
						v170 = bitcast<f32>(signature_[3u].z);
						v171 = bitcast<f32>(signature_[3u].w);
						v172 = bitcast<f32>(signature_[4u].x);
						v173 = bitcast<f32>(signature_[4u].y);
					}
					let v174 = (v21 - (bitcast<f32>(signature_[4u].z) - (v121 * bitcast<f32>(signature_[5u].y))));
					let v175 = (v22 - (bitcast<f32>(signature_[4u].w) - (v121 * bitcast<f32>(signature_[5u].z))));
					let v176 = (v23 - (bitcast<f32>(signature_[5u].x) - (v121 * bitcast<f32>(signature_[5u].w))));
					let v177 = (((v167 * v174) + (v166 * v175)) + (v165 * v176));
					let v178 = (((v168 * v174) + (v169 * v175)) + (v170 * v176));
					let v179 = (((v171 * v174) + (v172 * v175)) + (v173 * v176));
					let v180 = (bitcast<f32>(signature_[6u].w) - v107);
					let v181 = (bitcast<f32>(signature_[7u].x) - v107);
					let v182 = (bitcast<f32>(signature_[7u].y) - v107);
					let v183 = ((((select(0u, 2u, (v178 > v181)) | u32((v178 < (-v181)))) << 2u) | (select(0u, 2u, (v177 > v180)) | u32((v177 < (-v180))))) | ((select(0u, 2u, (v179 > v182)) | u32((v179 < (-v182)))) << 4u));
					v108 = v167;
					v109 = v166;
					v110 = v165;
					v111 = v168;
					v112 = v169;
					v113 = v170;
					v114 = v171;
					v115 = v172;
					v116 = v173;
					v117 = v177;
					v118 = v178;
					v119 = v179;
					v120 = v183;
				}
				let v184 = signature_[18u].x;
				var v185 = 0u;
				var v186 = 0u;
				var v187 = 0u;
				if (signature_[18u].y != 0u) {
					let v188 = v184 * 2u + v6;
					let v189 = signature_[18u].z;
					let v190 = v189 + v6 * 2u;
					let v191 = nearby_[v188];
					v185 = v191.x;
					v186 = signature_[16u].x;
					v187 = v190;
				}
				var v192 = 0u;
				var v193 = 0u;
				var v194 = 0u;
				if ((v185 | v120) != 0u) {
					var v195 = 0u;
					if (v120 != 0u) {
						let v196 = bitcast<f32>(signature_[6u].w);
						let v197 = bitcast<f32>(signature_[7u].x);
						let v198 = bitcast<f32>(signature_[7u].y);
						var v199 = v120;
						var v200 = 0u;
						var v201 = u32();
						loop {
							let v202 = v199;
							let v203 = v200;
							let v204 = countTrailingZeros(v202);
							let v205 = select(0f, 1f, (v204 < 2u));
							let v206 = select(0f, 1f, ((v204 & 30u) == 2u));
							let v207 = select(0f, 1f, (v204 > 3u));
							let v208 = ((v204 & 1u) == 0u);
							let v209 = select((-v207), v207, v208);
							let v210 = select((-v206), v206, v208);
							let v211 = select((-v205), v205, v208);
							let v212 = (((v198 * v207) + ((v196 * v205) + (v197 * v206))) + ((v119 * v209) + ((v117 * v211) + (v118 * v210))));
							let v213 = ((v114 * v209) + ((v108 * v211) + (v111 * v210)));
							let v214 = ((v115 * v209) + ((v109 * v211) + (v112 * v210)));
							let v215 = ((v116 * v209) + ((v110 * v211) + (v113 * v210)));
							var v216 = 0u;
							if (v203 != 0u) {
								var v217 = v203;
								var v218 = u32();
								loop {
									let v219 = v217;
									let v220 = (v219 + 4294967295u);
									let v221 = v220 * 2u;
									let v222 = stack[v221 * 4u + 4u];
									var v223 = v219;
									var v224 = true;
									if (bitcast<f32>(v222) > v212) {
										if (v219 < 5u) {
											let v225 = v219 * 2u;
											let v226 = stack[v221 * 4u + 1u];
											let v227 = stack[v221 * 4u + 2u];
											let v228 = stack[v221 * 4u + 3u];
											let v229 = stack[v221 * 4u + 4u];
											let v230 = stack[v221 * 4u + 5u];
											let v231 = stack[v221 * 4u + 6u];
											let v232 = stack[v221 * 4u + 7u];
											let v233 = stack[v221 * 4u + 8u];
											stack[v225 * 4u + 1u] = v226;
											stack[v225 * 4u + 2u] = v227;
											stack[v225 * 4u + 3u] = v228;
											stack[v225 * 4u + 4u] = v229;
											stack[v225 * 4u + 5u] = v230;
											stack[v225 * 4u + 6u] = v231;
											stack[v225 * 4u + 7u] = v232;
											stack[v225 * 4u + 8u] = v233;
										}
										v223 = 0u;
										v224 = (v220 == 0u);
									}
									if v224 {
										v218 = v223;
										break;
									}
									else {
										v217 = v220;
										continue;
									}
								}
								v216 = v218;
							}
							if (v216 < 5u) {
								let v234 = v216 * 2u;
								stack[v234 * 4u + 1u] = bitcast<u32>(v213);
								stack[v234 * 4u + 2u] = bitcast<u32>(v214);
								stack[v234 * 4u + 3u] = bitcast<u32>(v215);
								stack[v234 * 4u + 4u] = bitcast<u32>(v212);
								stack[v234 * 4u + 5u] = 1065353216u;
								stack[v234 * 4u + 6u] = 4294967295u;
								let v235 = stack[v234 * 4u + 7u];
								stack[v234 * 4u + 7u] = ((v235 & ~(255u << 0u)) | (u32(0u) << 0u));
								let v236 = stack[v234 * 4u + 7u];
								stack[v234 * 4u + 7u] = ((v236 & ~(255u << 8u)) | (u32(0u) << 8u));
								stack[v234 * 4u + 8u] = 2137108966u;
							}
							let v237 = (min(v203, 4u) + 1u);
							let v238 = ((v202 + 4294967295u) & v202);
							if (v238 == 0u) {
								v201 = v237;
								break;
							}
							else {
								v199 = v238;
								v200 = v237;
								continue;
							}
						}
						v195 = v201;
					}
					var v239 = v195;
					if (v185 != 0u) {
						let v240 = (v185 != 1u);
						let v241 = signature_[12u].z;
						var v242 = 0u;
						var v243 = v195;
						var v244 = u32();
						loop {
							let v245 = v242;
							let v246 = v243;
							let v247 = v187 + (v245 * v186) * 2u;
							let v248 = contacts_[v247];
							let v249 = bitcast<f32>(v248.x);
							let v250 = bitcast<f32>(v248.y);
							let v251 = bitcast<f32>(v248.z);
							let v252 = bitcast<f32>(v248.w);
							let v253 = contacts_[v247 + 1u];
							let v254 = bitcast<f32>(v253.x);
							let v255 = bitcast<f32>(v253.y);
							let v256 = bitcast<f32>(v253.z);
							var v257 = 0f;
							if v240 {
								let v258 = v241 + v253.w * 25u;
								let v259 = colliders_[v258 + 24u];
								v257 = ((bitcast<f32>(v259.y) + bitcast<f32>(v259.z)) + bitcast<f32>(v259.w));
							}
							let v260 = (((v254 * v254) + (v255 * v255)) + (v256 * v256));
							let v261 = (((v249 * v254) + (v250 * v255)) + (v251 * v256));
							let v262 = select(3e+38f, v257, (v257 > 0f));
							let v263 = u32((v260 > 0f));
							let v264 = u32(((v261 < 0f) & ((v261 * v261) > (v260 * 0.85f))));
							var v265 = 0u;
							if (v246 != 0u) {
								var v266 = v246;
								var v267 = u32();
								loop {
									let v268 = v266;
									let v269 = (v268 + 4294967295u);
									let v270 = v269 * 2u;
									let v271 = stack[v270 * 4u + 4u];
									var v272 = v268;
									var v273 = true;
									if (bitcast<f32>(v271) > v252) {
										if (v268 < 5u) {
											let v274 = v268 * 2u;
											let v275 = stack[v270 * 4u + 1u];
											let v276 = stack[v270 * 4u + 2u];
											let v277 = stack[v270 * 4u + 3u];
											let v278 = stack[v270 * 4u + 4u];
											let v279 = stack[v270 * 4u + 5u];
											let v280 = stack[v270 * 4u + 6u];
											let v281 = stack[v270 * 4u + 7u];
											let v282 = stack[v270 * 4u + 8u];
											stack[v274 * 4u + 1u] = v275;
											stack[v274 * 4u + 2u] = v276;
											stack[v274 * 4u + 3u] = v277;
											stack[v274 * 4u + 4u] = v278;
											stack[v274 * 4u + 5u] = v279;
											stack[v274 * 4u + 6u] = v280;
											stack[v274 * 4u + 7u] = v281;
											stack[v274 * 4u + 8u] = v282;
										}
										v272 = 0u;
										v273 = (v269 == 0u);
									}
									if v273 {
										v267 = v272;
										break;
									}
									else {
										v266 = v269;
										continue;
									}
								}
								v265 = v267;
							}
							if (v265 < 5u) {
								let v283 = v265 * 2u;
								stack[v283 * 4u + 1u] = bitcast<u32>(v249);
								stack[v283 * 4u + 2u] = bitcast<u32>(v250);
								stack[v283 * 4u + 3u] = bitcast<u32>(v251);
								stack[v283 * 4u + 4u] = bitcast<u32>(v252);
								stack[v283 * 4u + 5u] = 1065353216u;
								stack[v283 * 4u + 6u] = v253.w;
								let v284 = stack[v283 * 4u + 7u];
								stack[v283 * 4u + 7u] = ((v284 & ~(255u << 0u)) | (u32(v263) << 0u));
								let v285 = stack[v283 * 4u + 7u];
								stack[v283 * 4u + 7u] = ((v285 & ~(255u << 8u)) | (u32(v264) << 8u));
								stack[v283 * 4u + 8u] = bitcast<u32>(v262);
							}
							let v286 = (min(v246, 4u) + 1u);
							let v287 = (v245 + 1u);
							if (v287 == v185) {
								v244 = v286;
								break;
							}
							else {
								v242 = v287;
								v243 = v286;
								continue;
							}
						}
						v239 = v244;
					}
					let v288 = (v239 > 1u);
					if ((v185 != 0u) & v288) {
						var v289 = 0u;
						loop {
							let v290 = v289;
							let v291 = v290 * 2u;
							let v292 = stack[v291 * 4u + 4u];
							stack[v290 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v292));
							let v293 = stack[v291 * 4u + 1u];
							let v294 = stack[v291 * 4u + 2u];
							let v295 = stack[v291 * 4u + 3u];
							stack[v290 * 4u + 42u] = v293;
							stack[v290 * 4u + 43u] = v294;
							stack[v290 * 4u + 44u] = v295;
							let v296 = (v290 + 1u);
							if (v296 == v239) {
								break;
							}
							else {
								v289 = v296;
								continue;
							}
						}
						let v297 = stack[41u];
						let v298 = bitcast<f32>(v297);
						var v299 = 0u;
						loop {
							let v300 = v299;
							let v301 = stack[v300 * 4u + 41u];
							let v302 = stack[v300 * 4u + 42u];
							let v303 = bitcast<f32>(v302);
							let v304 = stack[v300 * 4u + 43u];
							let v305 = bitcast<f32>(v304);
							let v306 = stack[v300 * 4u + 44u];
							let v307 = bitcast<f32>(v306);
							var v308 = v307;
							var v309 = v305;
							var v310 = v303;
							var v311 = bitcast<f32>(v301);
							var v312 = 0u;
							var v313 = f32();
							var v314 = f32();
							var v315 = f32();
							var v316 = f32();
							loop {
								let v317 = v308;
								let v318 = v309;
								let v319 = v310;
								let v320 = v311;
								let v321 = v312;
								let v322 = stack[v321 * 4u + 42u];
								let v323 = bitcast<f32>(v322);
								let v324 = stack[v321 * 4u + 43u];
								let v325 = bitcast<f32>(v324);
								let v326 = stack[v321 * 4u + 44u];
								let v327 = bitcast<f32>(v326);
								let v328 = min(max((((((v303 * v323) + (v305 * v325)) + (v307 * v327)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v329 = v320;
								var v330 = v319;
								var v331 = v318;
								var v332 = v317;
								if (!((v321 == v300) | (v328 == 0f))) {
									let v333 = stack[v321 * 4u + 41u];
									let v334 = bitcast<f32>(v333);
									let v335 = (max((v298 * (1f - (((v319 * v323) + (v318 * v325)) + (v317 * v327)))), 0f) + 1e-09f);
									let v336 = min(max(((((v320 - v334) * 0.5f) / v335) + 0.5f), 0f), 1f);
									let v337 = (v328 * v336);
									let v338 = (v319 + ((v323 - v319) * v337));
									let v339 = (v318 + ((v325 - v318) * v337));
									let v340 = (v317 + ((v327 - v317) * v337));
									let v341 = inverseSqrt((((v340 * v340) + ((v338 * v338) + (v339 * v339))) + 1e-30f));
									v329 = (v320 + (v337 * ((v334 - v320) - (v335 * (1f - v336)))));
									v330 = (v341 * v338);
									v331 = (v341 * v339);
									v332 = (v341 * v340);
								}
								let v342 = (v321 + 1u);
								if (v342 == v239) {
									v313 = v329;
									v314 = v330;
									v315 = v331;
									v316 = v332;
									break;
								}
								else {
									v308 = v332;
									v309 = v331;
									v310 = v330;
									v311 = v329;
									v312 = v342;
									continue;
								}
							}
							let v343 = v300 * 2u;
							stack[v343 * 4u + 4u] = bitcast<u32>(v313);
							stack[v343 * 4u + 1u] = bitcast<u32>(v314);
							stack[v343 * 4u + 2u] = bitcast<u32>(v315);
							stack[v343 * 4u + 3u] = bitcast<u32>(v316);
							let v344 = (v300 + 1u);
							if (v344 == v239) {
								break;
							}
							else {
								v299 = v344;
								continue;
							}
						}
					}
					if v288 {
						var v345 = 1u;
						loop {
							let v346 = v345;
							let v347 = v346 * 2u;
							let v348 = stack[v347 * 4u + 5u];
							let v349 = stack[v347 * 4u + 1u];
							let v350 = bitcast<f32>(v349);
							let v351 = stack[v347 * 4u + 2u];
							let v352 = bitcast<f32>(v351);
							let v353 = stack[v347 * 4u + 3u];
							let v354 = bitcast<f32>(v353);
							var v355 = bitcast<f32>(v348);
							var v356 = 0u;
							var v357 = f32();
							loop {
								let v358 = v355;
								let v359 = v356;
								let v360 = v359 * 2u;
								let v361 = stack[v360 * 4u + 1u];
								let v362 = stack[v360 * 4u + 2u];
								let v363 = stack[v360 * 4u + 3u];
								let v364 = (v358 * (1f - min(max((((((v350 * bitcast<f32>(v361)) + (v352 * bitcast<f32>(v362))) + (v354 * bitcast<f32>(v363))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v365 = (v359 + 1u);
								if (v365 == v346) {
									v357 = v364;
									break;
								}
								else {
									v355 = v364;
									v356 = v365;
									continue;
								}
							}
							stack[v347 * 4u + 5u] = bitcast<u32>(v357);
							let v366 = (v346 + 1u);
							if (v366 == v239) {
								break;
							}
							else {
								v345 = v366;
								continue;
							}
						}
					}
					var v367 = 0u;
					var v368 = 0u;
					var v369 = 0u;
					if (v239 != 0u) {
						var v370 = 0u;
						var v371 = 0u;
						var v372 = 0u;
						var v373 = 0u;
						var v374 = u32();
						var v375 = u32();
						var v376 = u32();
						loop {
							let v377 = v370;
							let v378 = v371;
							let v379 = v372;
							let v380 = v373;
							let v381 = v377 * 2u;
							let v382 = stack[v381 * 4u + 5u];
							var v383 = v380;
							var v384 = v379;
							var v385 = v378;
							if ((!(bitcast<f32>(v382) < 0.5f)) & (v378 == 0u)) {
								let v386 = stack[v381 * 4u + 4u];
								let v387 = stack[v381 * 4u + 3u];
								let v388 = stack[v381 * 4u + 2u];
								let v389 = stack[v381 * 4u + 1u];
								let v390 = (((u32((min(max(((bitcast<f32>(v387) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v389) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v388) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v391 = ((v390 | (u32((min(max(((((bitcast<f32>(v386) * 0.5f) / v24) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v392 = (v379 != 0u);
								let v393 = (v380 == 0u);
								v383 = select(v380, v391, v393);
								v384 = select(v391, v379, select(v392, true, v393));
								v385 = select(0u, v391, v392);
							}
							let v394 = (v377 + 1u);
							if (v394 == v239) {
								v374 = v383;
								v375 = v384;
								v376 = v385;
								break;
							}
							else {
								v370 = v394;
								v371 = v385;
								v372 = v384;
								v373 = v383;
								continue;
							}
						}
						v367 = v376;
						v368 = v375;
						v369 = v374;
					}
					v192 = v367;
					v193 = v368;
					v194 = v369;
				}
				let v395 = signature_[19u].x;
				let v396 = v395 + v6;
				neighborhood_[v396] = vec4u(v194, v193, v192, bitcast<u32>(v106));
			}
		}
	}
}
