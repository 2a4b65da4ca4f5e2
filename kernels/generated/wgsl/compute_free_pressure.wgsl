@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(29) var<storage, read> neighbors_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> point_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(45) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(46) var<storage, read_write> pressure_point_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 41>;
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
		let v7 = bitcast<f32>(signature_[0u].z);
		let v8 = bitcast<f32>(signature_[1u].x);
		let v9 = bitcast<f32>(signature_[1u].y);
		let v10 = bitcast<f32>(signature_[2u].z);
		let v11 = bitcast<f32>(signature_[2u].w);
		let v12 = bitcast<f32>(signature_[3u].x);
		let v13 = bitcast<f32>(signature_[3u].y);
		let v14 = bitcast<f32>(signature_[3u].z);
		let v15 = bitcast<f32>(signature_[3u].w);
		let v16 = bitcast<f32>(signature_[4u].x);
		let v17 = bitcast<f32>(signature_[4u].y);
		let v18 = bitcast<f32>(signature_[4u].z);
		let v19 = bitcast<f32>(signature_[4u].w);
		let v20 = bitcast<f32>(signature_[5u].x);
		let v21 = bitcast<f32>(signature_[5u].y);
		let v22 = bitcast<f32>(signature_[5u].z);
		let v23 = bitcast<f32>(signature_[5u].w);
		let v24 = bitcast<f32>(signature_[6u].x);
		let v25 = bitcast<f32>(signature_[6u].y);
		let v26 = bitcast<f32>(signature_[6u].z);
		let v27 = bitcast<f32>(signature_[6u].w);
		let v28 = bitcast<f32>(signature_[7u].x);
		let v29 = bitcast<f32>(signature_[7u].y);
		let v30 = bitcast<f32>(signature_[7u].z);
		let v31 = signature_[8u].y;
		let v32 = signature_[14u].z;
		let v33 = signature_[15u].x;
		let v34 = signature_[16u].x;
		let v35 = bitcast<f32>(signature_[17u].z);
		let v36 = signature_[18u].x;
		let v37 = signature_[21u].x;
		let v38 = signature_[21u].z;
		let v39 = signature_[22u].x;
		let v40 = signature_[22u].z;
		let v41 = signature_[23u].x;
		if (v6 == 0u) {
			state_[v37 + 1u].y = 0u;
		}
		let v42 = state_[v37];
		if (v6 < v42.x) {
			let v43 = v36 + v6;
			let v44 = point_[v43];
			let v45 = bitcast<f32>(v44.x);
			let v46 = bitcast<f32>(v44.y);
			let v47 = bitcast<f32>(v44.z);
			let v48 = v38 + v6;
			let v49 = motion_[v48];
			let v50 = (v7 * 4.6f);
			let v51 = (1f / v50);
			let v52 = v33 * 4u + v6;
			let v53 = neighbor_count_[v52];
			let v54 = select(v53, 0u, (v53 == 4294967295u));
			let v55 = v32 + v6;
			let v56 = (v54 != 0u);
			var v57 = 0f;
			if v56 {
				let v58 = neighbors_[v55];
				var v59 = v58.w;
				var v60 = v58.z;
				var v61 = v58.y;
				var v62 = v58.x;
				var v63 = 0u;
				var v64 = 0f;
				var v65 = f32();
				loop {
					let v66 = v59;
					let v67 = v60;
					let v68 = v61;
					let v69 = v62;
					let v70 = v63;
					let v71 = v64;
					let v72 = (v70 + 4u);
					let v73 = (v72 < v54);
					let v74 = (!v73);
					var v75 = v69;
					var v76 = v68;
					var v77 = v67;
					var v78 = v66;
					if v73 {
						let v79 = v55 + (((v70 >> 2u) + 1u) * v34);
						let v80 = neighbors_[v79];
						v75 = v80.x;
						v76 = v80.y;
						v77 = v80.z;
						v78 = v80.w;
					}
					let v81 = v36 + v69;
					let v82 = point_[v81];
					let v83 = (bitcast<f32>(v82.x) - v45);
					let v84 = (bitcast<f32>(v82.y) - v46);
					let v85 = (bitcast<f32>(v82.z) - v47);
					let v86 = max((1f - (v51 * sqrt((((v83 * v83) + (v84 * v84)) + (v85 * v85))))), 0f);
					let v87 = (1f - (v86 * 2f));
					let v88 = (v87 * ((v87 * ((v87 * ((v87 * ((v87 * ((v87 * ((v87 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f)));
					let v89 = v36 + v68;
					let v90 = point_[v89];
					let v91 = (bitcast<f32>(v90.x) - v45);
					let v92 = (bitcast<f32>(v90.y) - v46);
					let v93 = (bitcast<f32>(v90.z) - v47);
					let v94 = max((1f - (v51 * sqrt((((v91 * v91) + (v92 * v92)) + (v93 * v93))))), 0f);
					let v95 = (1f - (v94 * 2f));
					let v96 = (v95 * ((v95 * ((v95 * ((v95 * ((v95 * ((v95 * ((v95 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f)));
					let v97 = v36 + v67;
					let v98 = point_[v97];
					let v99 = (bitcast<f32>(v98.x) - v45);
					let v100 = (bitcast<f32>(v98.y) - v46);
					let v101 = (bitcast<f32>(v98.z) - v47);
					let v102 = max((1f - (v51 * sqrt((((v99 * v99) + (v100 * v100)) + (v101 * v101))))), 0f);
					let v103 = (1f - (v102 * 2f));
					let v104 = ((v103 * ((v103 * ((v103 * ((v103 * ((v103 * ((v103 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
					let v105 = v36 + v66;
					let v106 = point_[v105];
					let v107 = (bitcast<f32>(v106.x) - v45);
					let v108 = (bitcast<f32>(v106.y) - v46);
					let v109 = (bitcast<f32>(v106.z) - v47);
					let v110 = max((1f - (v51 * sqrt((((v107 * v107) + (v108 * v108)) + (v109 * v109))))), 0f);
					let v111 = (1f - (v110 * 2f));
					let v112 = ((v111 * ((v111 * ((v111 * ((v111 * ((v111 * ((v111 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
					let v113 = ((((v71 + ((v86 * (v86 * v86)) * (v88 + 1.4623327f))) + ((v94 * (v94 * v94)) * (v96 + 1.4623327f))) + ((v102 * (v102 * v102)) * ((v103 * v104) + 1.4623327f))) + ((v110 * (v110 * v110)) * ((v111 * v112) + 1.4623327f)));
					if v74 {
						v65 = v113;
						break;
					}
					else {
						v59 = v78;
						v60 = v77;
						v61 = v76;
						v62 = v75;
						v63 = v72;
						v64 = v113;
						continue;
					}
				}
				v57 = v65;
			}
			let v114 = (1f - f32(((0u - v54) & 3u)));
			let v115 = (((v114 * 0.9999999f) + v57) * 0.27670762f);
			let v116 = min((f32(v54) / 22f), 1f);
			let v117 = (v7 * 3.2f);
			var v118 = 0f;
			var v119 = 0f;
			var v120 = 0f;
			var v121 = 0f;
			var v122 = 0f;
			var v123 = 0f;
			var v124 = 0f;
			var v125 = 0f;
			var v126 = 0f;
			var v127 = 0f;
			var v128 = 0f;
			var v129 = 0f;
			var v130 = 0u;
			if (v31 != 0u) {
				let v131 = (v8 + v9);
				let v132 = (((v25 * v25) + (v26 * v26)) + (v27 * v27));
				var v133 = v18;
				var v134 = v17;
				var v135 = v16;
				var v136 = v15;
				var v137 = v14;
				var v138 = v13;
				var v139 = v10;
				var v140 = v11;
				var v141 = v12;
				if (!((abs(v131) * v132) < 1e-20f)) {
					let v142 = sqrt(v132);
					let v143 = (v142 * (-v131));
					let v144 = (1f / v142);
					let v145 = (v25 * v144);
					let v146 = (v26 * v144);
					let v147 = (v27 * v144);
					let v148 = (abs(v143) < 0.03f);
					var v149 = f32();
					var v150 = true;
					if (!v148) {
						v149 = sin(v143);
						v150 = false;
					}
					var v151 = v149;
					if v150 {
						v151 = (v143 * (1f - ((v143 * v143) / 6f)));
					}
					let v152 = select((1f - cos(v143)), (v143 * (v151 * 0.5f)), v148);
					let v153 = ((v12 * v146) - (v11 * v147));
					let v154 = ((v10 * v147) - (v12 * v145));
					let v155 = ((v11 * v145) - (v10 * v146));
					let v156 = ((v15 * v146) - (v14 * v147));
					let v157 = ((v13 * v147) - (v15 * v145));
					let v158 = ((v14 * v145) - (v13 * v146));
					let v159 = ((v18 * v146) - (v17 * v147));
					let v160 = ((v16 * v147) - (v18 * v145));
					let v161 = ((v17 * v145) - (v16 * v146));
					v133 = ((v18 + (v161 * v151)) + (((v145 * v160) - (v146 * v159)) * v152));
					v134 = ((v17 + (v160 * v151)) + (((v147 * v159) - (v145 * v161)) * v152));
					v135 = ((v16 + (v159 * v151)) + (((v146 * v161) - (v147 * v160)) * v152));
					v136 = ((v15 + (v158 * v151)) + (((v145 * v157) - (v146 * v156)) * v152));
					v137 = ((v14 + (v157 * v151)) + (((v147 * v156) - (v145 * v158)) * v152));
					v138 = ((v13 + (v156 * v151)) + (((v146 * v158) - (v147 * v157)) * v152));
					v139 = ((v10 + (v153 * v151)) + (((v146 * v155) - (v147 * v154)) * v152));
					v140 = ((v11 + (v154 * v151)) + (((v147 * v153) - (v145 * v155)) * v152));
					v141 = ((v12 + (v155 * v151)) + (((v145 * v154) - (v146 * v153)) * v152));
				}
				let v162 = (v45 - (v19 - (v131 * v22)));
				let v163 = (v46 - (v20 - (v131 * v23)));
				let v164 = (v47 - (v21 - (v131 * v24)));
				let v165 = ((v164 * v141) + ((v163 * v140) + (v162 * v139)));
				let v166 = (((v162 * v138) + (v163 * v137)) + (v164 * v136));
				let v167 = (((v162 * v135) + (v163 * v134)) + (v164 * v133));
				let v168 = (v28 - v117);
				let v169 = (v29 - v117);
				let v170 = (v30 - v117);
				let v171 = (((select(0u, 2u, (v167 > v170)) | u32((v167 < (-v170)))) << 4u) | (((select(0u, 2u, (v166 > v169)) | u32((v166 < (-v169)))) << 2u) | (select(0u, 2u, (v165 > v168)) | u32((v165 < (-v168))))));
				v118 = v139;
				v119 = v140;
				v120 = v141;
				v121 = v138;
				v122 = v137;
				v123 = v136;
				v124 = v135;
				v125 = v134;
				v126 = v133;
				v127 = v165;
				v128 = v166;
				v129 = v167;
				v130 = v171;
			}
			var v172 = v115;
			if (v130 != 0u) {
				var v173 = v130;
				var v174 = 0u;
				var v175 = u32();
				var v176 = u32();
				var v177 = bool();
				loop {
					let v178 = v173;
					let v179 = v174;
					let v180 = countTrailingZeros(v178);
					let v181 = select(0f, 1f, (v180 < 2u));
					let v182 = select(0f, 1f, ((v180 & 30u) == 2u));
					let v183 = select(0f, 1f, (v180 > 3u));
					let v184 = ((v180 & 1u) == 0u);
					let v185 = select((-v183), v183, v184);
					let v186 = select((-v182), v182, v184);
					let v187 = select((-v181), v181, v184);
					let v188 = (((v30 * v183) + ((v28 * v181) + (v29 * v182))) + ((v129 * v185) + ((v127 * v187) + (v128 * v186))));
					let v189 = ((v124 * v185) + ((v118 * v187) + (v121 * v186)));
					let v190 = ((v125 * v185) + ((v119 * v187) + (v122 * v186)));
					let v191 = ((v126 * v185) + ((v120 * v187) + (v123 * v186)));
					let v192 = (v179 != 0u);
					var v193 = 0u;
					if v192 {
						var v194 = v179;
						var v195 = u32();
						loop {
							let v196 = v194;
							let v197 = (v196 + 4294967295u);
							let v198 = v197 * 2u;
							let v199 = stack[v198 * 4u + 4u];
							var v200 = v196;
							var v201 = true;
							if (bitcast<f32>(v199) > v188) {
								if (v196 < 5u) {
									let v202 = v196 * 2u;
									let v203 = stack[v198 * 4u + 1u];
									let v204 = stack[v198 * 4u + 2u];
									let v205 = stack[v198 * 4u + 3u];
									let v206 = stack[v198 * 4u + 4u];
									let v207 = stack[v198 * 4u + 5u];
									let v208 = stack[v198 * 4u + 6u];
									let v209 = stack[v198 * 4u + 7u];
									let v210 = stack[v198 * 4u + 8u];
									stack[v202 * 4u + 1u] = v203;
									stack[v202 * 4u + 2u] = v204;
									stack[v202 * 4u + 3u] = v205;
									stack[v202 * 4u + 4u] = v206;
									stack[v202 * 4u + 5u] = v207;
									stack[v202 * 4u + 6u] = v208;
									stack[v202 * 4u + 7u] = v209;
									stack[v202 * 4u + 8u] = v210;
								}
								v200 = 0u;
								v201 = (v197 == 0u);
							}
							if v201 {
								v195 = v200;
								break;
							}
							else {
								v194 = v197;
								continue;
							}
						}
						v193 = v195;
					}
					if (v193 < 5u) {
						let v211 = v193 * 2u;
						stack[v211 * 4u + 1u] = bitcast<u32>(v189);
						stack[v211 * 4u + 2u] = bitcast<u32>(v190);
						stack[v211 * 4u + 3u] = bitcast<u32>(v191);
						stack[v211 * 4u + 4u] = bitcast<u32>(v188);
						stack[v211 * 4u + 5u] = 1065353216u;
						stack[v211 * 4u + 6u] = 4294967295u;
						stack[v211 * 4u + 7u] = 0u;
						stack[v211 * 4u + 8u] = 2137108966u;
					}
					let v212 = min(v179, 4u);
					let v213 = (v212 + 1u);
					let v214 = ((v178 + 4294967295u) & v178);
					if (v214 == 0u) {
						v175 = v212;
						v176 = v213;
						v177 = v192;
						break;
					}
					else {
						v173 = v214;
						v174 = v213;
						continue;
					}
				}
				if v177 {
					var v215 = 1u;
					loop {
						let v216 = v215;
						let v217 = v216 * 2u;
						let v218 = stack[v217 * 4u + 5u];
						let v219 = stack[v217 * 4u + 1u];
						let v220 = bitcast<f32>(v219);
						let v221 = stack[v217 * 4u + 2u];
						let v222 = bitcast<f32>(v221);
						let v223 = stack[v217 * 4u + 3u];
						let v224 = bitcast<f32>(v223);
						var v225 = bitcast<f32>(v218);
						var v226 = 0u;
						var v227 = f32();
						loop {
							let v228 = v225;
							let v229 = v226;
							let v230 = v229 * 2u;
							let v231 = stack[v230 * 4u + 1u];
							let v232 = stack[v230 * 4u + 2u];
							let v233 = stack[v230 * 4u + 3u];
							let v234 = (v228 * (1f - min(max((((((v220 * bitcast<f32>(v231)) + (v222 * bitcast<f32>(v232))) + (v224 * bitcast<f32>(v233))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v235 = (v229 + 1u);
							if (v235 == v216) {
								v227 = v234;
								break;
							}
							else {
								v225 = v234;
								v226 = v235;
								continue;
							}
						}
						stack[v217 * 4u + 5u] = bitcast<u32>(v227);
						if (v216 == v175) {
							break;
						}
						else {
							v215 = (v216 + 1u);
							continue;
						}
					}
				}
				let v236 = (v7 * 6.4f);
				let v237 = (v236 * v236);
				var v238 = 1u;
				var v239 = 0f;
				var v240 = f32();
				loop {
					let v241 = v238;
					let v242 = v239;
					var v243 = 1f;
					var v244 = 0f;
					var v245 = 0f;
					var v246 = 0f;
					var v247 = 0f;
					if (v241 != 0u) {
						var v248 = v241;
						var v249 = 0f;
						var v250 = 0f;
						var v251 = 0f;
						var v252 = 0f;
						var v253 = 1f;
						var v254 = f32();
						var v255 = f32();
						var v256 = f32();
						var v257 = f32();
						var v258 = f32();
						loop {
							let v259 = v248;
							let v260 = v249;
							let v261 = v250;
							let v262 = v251;
							let v263 = v252;
							let v264 = v253;
							let v265 = countTrailingZeros(v259);
							let v266 = v265 * 2u;
							let v267 = stack[v266 * 4u + 1u];
							let v268 = bitcast<f32>(v267);
							let v269 = stack[v266 * 4u + 2u];
							let v270 = bitcast<f32>(v269);
							let v271 = stack[v266 * 4u + 3u];
							let v272 = bitcast<f32>(v271);
							let v273 = stack[v266 * 4u + 4u];
							let v274 = stack[v266 * 4u + 5u];
							let v275 = bitcast<f32>(v274);
							let v276 = max(bitcast<f32>(v273), 0f);
							let v277 = (1u << v265);
							var v278 = v276;
							var v279 = v264;
							if (v277 != v241) {
								var v280 = (v277 ^ v241);
								var v281 = v276;
								var v282 = v264;
								var v283 = f32();
								var v284 = f32();
								loop {
									let v285 = v280;
									let v286 = v281;
									let v287 = v282;
									let v288 = countTrailingZeros(v285);
									let v289 = v288 * 2u;
									let v290 = stack[v289 * 4u + 1u];
									let v291 = stack[v289 * 4u + 2u];
									let v292 = stack[v289 * 4u + 3u];
									let v293 = stack[v289 * 4u + 4u];
									let v294 = max((-(((v268 * bitcast<f32>(v290)) + (v270 * bitcast<f32>(v291))) + (v272 * bitcast<f32>(v292)))), 0f);
									let v295 = (v286 + (max(bitcast<f32>(v293), 0f) * v294));
									let v296 = select(v287, (v287 * (v294 + 1f)), (v288 > v265));
									let v297 = ((v285 + 4294967295u) & v285);
									if (v297 == 0u) {
										v283 = v295;
										v284 = v296;
										break;
									}
									else {
										v280 = v297;
										v281 = v295;
										v282 = v296;
										continue;
									}
								}
								v278 = v283;
								v279 = v284;
							}
							let v298 = (v275 * v279);
							let v299 = (v278 * 4f);
							let v300 = (v263 + (v276 * v299));
							let v301 = (v262 + (v268 * v299));
							let v302 = (v261 + (v270 * v299));
							let v303 = (v260 + (v272 * v299));
							let v304 = ((v259 + 4294967295u) & v259);
							if (v304 == 0u) {
								v254 = v298;
								v255 = v300;
								v256 = v301;
								v257 = v302;
								v258 = v303;
								break;
							}
							else {
								v248 = v304;
								v249 = v303;
								v250 = v302;
								v251 = v301;
								v252 = v300;
								v253 = v298;
								continue;
							}
						}
						v243 = v254;
						v244 = v255;
						v245 = v256;
						v246 = v257;
						v247 = v258;
					}
					var v305 = v242;
					if ((v243 > 0.01f) & (v244 < v237)) {
						var v306 = 0f;
						if v56 {
							let v307 = neighbors_[v55];
							var v308 = v307.w;
							var v309 = v307.z;
							var v310 = v307.y;
							var v311 = v307.x;
							var v312 = 0u;
							var v313 = 0f;
							var v314 = f32();
							loop {
								let v315 = v308;
								let v316 = v309;
								let v317 = v310;
								let v318 = v311;
								let v319 = v312;
								let v320 = v313;
								let v321 = (v319 + 4u);
								let v322 = (v321 < v54);
								let v323 = (!v322);
								var v324 = v318;
								var v325 = v317;
								var v326 = v316;
								var v327 = v315;
								if v322 {
									let v328 = v55 + (((v319 >> 2u) + 1u) * v34);
									let v329 = neighbors_[v328];
									v324 = v329.x;
									v325 = v329.y;
									v326 = v329.z;
									v327 = v329.w;
								}
								let v330 = v36 + v318;
								let v331 = point_[v330];
								let v332 = (bitcast<f32>(v331.x) - v45);
								let v333 = (bitcast<f32>(v331.y) - v46);
								let v334 = (bitcast<f32>(v331.z) - v47);
								let v335 = max((1f - (v51 * sqrt(max(((v244 + (((v332 * (v245 + v332)) + (v333 * (v246 + v333))) + (v334 * (v247 + v334)))) + 0f), 0f)))), 0f);
								let v336 = (1f - (v335 * 2f));
								let v337 = ((v336 * ((v336 * ((v336 * ((v336 * ((v336 * ((v336 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v338 = v36 + v317;
								let v339 = point_[v338];
								let v340 = (bitcast<f32>(v339.x) - v45);
								let v341 = (bitcast<f32>(v339.y) - v46);
								let v342 = (bitcast<f32>(v339.z) - v47);
								let v343 = max((1f - (v51 * sqrt(max(((v244 + (((v340 * (v245 + v340)) + (v341 * (v246 + v341))) + (v342 * (v247 + v342)))) + 0f), 0f)))), 0f);
								let v344 = (1f - (v343 * 2f));
								let v345 = ((v344 * ((v344 * ((v344 * ((v344 * ((v344 * ((v344 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v346 = v36 + v316;
								let v347 = point_[v346];
								let v348 = (bitcast<f32>(v347.x) - v45);
								let v349 = (bitcast<f32>(v347.y) - v46);
								let v350 = (bitcast<f32>(v347.z) - v47);
								let v351 = max((1f - (v51 * sqrt(max(((v244 + (((v348 * (v245 + v348)) + (v349 * (v246 + v349))) + (v350 * (v247 + v350)))) + 0f), 0f)))), 0f);
								let v352 = (1f - (v351 * 2f));
								let v353 = ((v352 * ((v352 * ((v352 * ((v352 * ((v352 * ((v352 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v354 = (((v320 + ((v335 * (v335 * v335)) * ((v336 * v337) + 1.4623327f))) + ((v343 * (v343 * v343)) * ((v344 * v345) + 1.4623327f))) + ((v351 * (v351 * v351)) * ((v352 * v353) + 1.4623327f)));
								let v355 = v36 + v315;
								let v356 = point_[v355];
								let v357 = (bitcast<f32>(v356.x) - v45);
								let v358 = (bitcast<f32>(v356.y) - v46);
								let v359 = (bitcast<f32>(v356.z) - v47);
								let v360 = max((1f - (v51 * sqrt(max(((v244 + (((v357 * (v245 + v357)) + (v358 * (v246 + v358))) + (v359 * (v247 + v359)))) + 0f), 0f)))), 0f);
								let v361 = (1f - (v360 * 2f));
								let v362 = ((v361 * ((v361 * ((v361 * ((v361 * ((v361 * ((v361 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v363 = (v354 + ((v360 * (v360 * v360)) * ((v361 * v362) + 1.4623327f)));
								if v323 {
									v314 = v363;
									break;
								}
								else {
									v308 = v327;
									v309 = v326;
									v310 = v325;
									v311 = v324;
									v312 = v321;
									v313 = v363;
									continue;
								}
							}
							v306 = v314;
						}
						let v364 = max((1f - (sqrt(v244) / v50)), 0f);
						let v365 = (1f - (v364 * 2f));
						let v366 = ((v365 * ((v365 * ((v365 * ((v365 * ((v365 * ((v365 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
						v305 = (v242 + (v243 * ((v114 * ((v364 * (v364 * v364)) * ((v365 * v366) + 1.4623327f))) + v306)));
					}
					let v367 = (v241 + 1u);
					if ((v367 >> v176) != 0u) {
						v240 = v305;
						break;
					}
					else {
						v238 = v367;
						v239 = v305;
						continue;
					}
				}
				v172 = (v115 + (v240 * 0.27670762f));
			}
			let v368 = v39 * 2u + v6;
			let v369 = density_state_[v368];
			let v370 = bitcast<f32>(v369.x);
			let v371 = bitcast<f32>(v369.y);
			if (v49.w >= 1073741824u) {
				motion_[v48].w = (v49.w & 1073741823u);
			}
			let v372 = max(min((v35 * v371), 0.15f), (-0f));
			var v373 = f32();
			var v374 = true;
			if (!(v370 == 0f)) {
				let v375 = max((v172 - v370), (-0f));
				let v376 = (v370 + (v375 - select((v35 * v375), v372, (v35 > 2f))));
				v373 = (v376 - ((v8 * 3f) * (v376 + (-1f))));
				v374 = false;
			}
			var v377 = v373;
			if v374 {
				v377 = max((v172 * (1f - (v172 * v372))), 1f);
			}
			let v378 = min(max(v377, max((v172 * 0.86956525f), 0.8f)), max(v172, 1f));
			let v379 = (max((v172 - v378), (-0f)) / (v378 * v378));
			let v380 = (v372 + ((v379 - v372) * select(0.033333335f, 0.06666667f, (v379 < min(v372, 0f)))));
			let v381 = neighbor_count_[v52];
			let v382 = v40 * 4u + v6;
			compression_[v382] = bitcast<u32>(max((v172 + (-1f)), 0f));
			let v383 = v41 + v6;
			density_state_[v368] = vec2u(bitcast<u32>(select(v378, 0f, (v381 == 4294967295u))), bitcast<u32>(v380));
			pressure_point_[v383] = vec4u(bitcast<u32>(v45), bitcast<u32>(v46), bitcast<u32>(v47), bitcast<u32>((v116 * max((v379 + ((v379 - v380) * 0.25f)), (-0f)))));
		}
	}
}
