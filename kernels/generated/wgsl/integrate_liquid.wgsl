@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(31) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(32) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(42) var<storage, read> wall_particles_: array<u32>;
@group(0) @binding(44) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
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
		let v7 = signature_[25u].x;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].x;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[20u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].x;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[21u].x;
					let v30 = v29 * 4u + v6;
					let v31 = wall_particles_[v30];
					v28 = v31;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v32 = v9;
		var v33 = v8;
		if v10 {
			let v34 = signature_[22u].x;
			v32 = v34;
			v33 = v6;
		}
		let v35 = u32(atomicLoad(&state_[v32 * 4u]));
		if (v33 < v35) {
			let v36 = bitcast<f32>(signature_[0u].z);
			let v37 = (v36 * 2f);
			let v38 = (1f / v37);
			let v39 = (v38 * 0.43478262f);
			let v40 = bitcast<f32>(signature_[17u].z);
			let v41 = signature_[19u].x;
			let v42 = v41 + v33;
			let v43 = pressure_point_[v42];
			let v44 = bitcast<f32>(v43.x);
			let v45 = bitcast<f32>(v43.y);
			let v46 = bitcast<f32>(v43.z);
			let v47 = bitcast<f32>(v43.w);
			let v48 = (v47 * min(max(((v47 * 4f) + 3f), 0f), 1f));
			let v49 = signature_[24u].x;
			let v50 = v49 + v33;
			let v51 = motion_[v50];
			let v52 = bitcast<f32>(v51.x);
			let v53 = bitcast<f32>(v51.y);
			let v54 = bitcast<f32>(v51.z);
			let v55 = signature_[9u].z;
			let v56 = v55 + ((v51.w >> 24u) & 15u) * 5u;
			let v57 = signature_[19u].z;
			let v58 = v57 * 2u + v33;
			let v59 = density_state_[v58];
			let v60 = bitcast<f32>(v59.y);
			let v61 = max(bitcast<f32>(v59.x), 1f);
			let v62 = (1f / (v61 * v61));
			let v63 = signature_[21u].z;
			let v64 = (signature_[21u].w == 0u);
			let v65 = select(0f, v62, v64);
			let v66 = (v38 * v38);
			let v67 = bitcast<f32>(materials_[v56 + 1u].y);
			let v68 = ((v66 * 0.05230768f) * max(((v37 * (v40 * 0.02f)) - (v67 * (v62 * 1e+01f))), 0f));
			let v69 = signature_[16u].x;
			let v70 = v69 * 4u + v33;
			let v71 = neighbor_count_[v70];
			let v72 = signature_[15u].z;
			var v73 = 0f;
			var v74 = 0f;
			var v75 = 0f;
			var v76 = 0f;
			var v77 = 0f;
			var v78 = 0f;
			var v79 = 0f;
			var v80 = 0f;
			var v81 = 0f;
			if ((v71 + 1u) >= 2u) {
				let v82 = v72 + v33;
				let v83 = neighbors_[v82 * 4u + 3u];
				let v84 = neighbors_[v82 * 4u + 2u];
				let v85 = neighbors_[v82 * 4u + 1u];
				let v86 = neighbors_[v82 * 4u];
				let v87 = signature_[17u].x;
				let v88 = (v37 * (v37 * 1e-06f));
				let v89 = (v67 * (v66 * (v66 * (v65 * 3.2258065f))));
				var v90 = v83;
				var v91 = v84;
				var v92 = v85;
				var v93 = v86;
				var v94 = 0u;
				var v95 = 0f;
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = f32();
				var v105 = f32();
				var v106 = f32();
				var v107 = f32();
				var v108 = f32();
				var v109 = f32();
				var v110 = f32();
				var v111 = f32();
				var v112 = f32();
				loop {
					let v113 = v90;
					let v114 = v91;
					let v115 = v92;
					let v116 = v93;
					let v117 = v94;
					let v118 = v95;
					let v119 = v96;
					let v120 = v97;
					let v121 = v98;
					let v122 = v99;
					let v123 = v100;
					let v124 = v101;
					let v125 = v102;
					let v126 = v103;
					let v127 = (v117 + 4u);
					let v128 = (v127 < v71);
					let v129 = (!v128);
					var v130 = v116;
					var v131 = v115;
					var v132 = v114;
					var v133 = v113;
					if v128 {
						let v134 = v82 + (((v117 >> 2u) + 1u) * v87);
						let v135 = neighbors_[v134 * 4u];
						let v136 = neighbors_[v134 * 4u + 1u];
						let v137 = neighbors_[v134 * 4u + 2u];
						let v138 = neighbors_[v134 * 4u + 3u];
						v130 = v135;
						v131 = v136;
						v132 = v137;
						v133 = v138;
					}
					let v139 = v41 + v116;
					let v140 = pressure_point_[v139];
					let v141 = bitcast<f32>(v140.w);
					let v142 = (bitcast<f32>(v140.x) - v44);
					let v143 = (bitcast<f32>(v140.y) - v45);
					let v144 = (bitcast<f32>(v140.z) - v46);
					let v145 = (v88 + (((v142 * v142) + (v143 * v143)) + (v144 * v144)));
					let v146 = inverseSqrt(v145);
					let v147 = max((1f - (v39 * (v146 * v145))), 0f);
					let v148 = (1f - (v147 * 2f));
					let v149 = ((v148 * ((v148 * ((v148 * ((v148 * ((v148 * ((v148 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v150 = ((v147 * v147) * v149);
					let v151 = (v141 * v150);
					let v152 = v49 + v116;
					let v153 = motion_[v152];
					let v154 = max((1f - ((v66 * v145) * 0.20661156f)), 0f);
					let v155 = (v154 * v154);
					let v156 = ((((v142 * (bitcast<f32>(v153.x) - v52)) + (v143 * (bitcast<f32>(v153.y) - v53))) + (v144 * (bitcast<f32>(v153.z) - v54))) * ((v89 * (v155 * v155)) + (v146 * (v146 * ((v68 * (min(max((min(v141, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v150)))));
					let v157 = v41 + v115;
					let v158 = pressure_point_[v157];
					let v159 = bitcast<f32>(v158.w);
					let v160 = (bitcast<f32>(v158.x) - v44);
					let v161 = (bitcast<f32>(v158.y) - v45);
					let v162 = (bitcast<f32>(v158.z) - v46);
					let v163 = (v88 + (((v160 * v160) + (v161 * v161)) + (v162 * v162)));
					let v164 = inverseSqrt(v163);
					let v165 = max((1f - (v39 * (v164 * v163))), 0f);
					let v166 = (1f - (v165 * 2f));
					let v167 = ((v166 * ((v166 * ((v166 * ((v166 * ((v166 * ((v166 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v168 = ((v165 * v165) * v167);
					let v169 = (v159 * v168);
					let v170 = v49 + v115;
					let v171 = motion_[v170];
					let v172 = max((1f - ((v66 * v163) * 0.20661156f)), 0f);
					let v173 = (v172 * v172);
					let v174 = ((((v160 * (bitcast<f32>(v171.x) - v52)) + (v161 * (bitcast<f32>(v171.y) - v53))) + (v162 * (bitcast<f32>(v171.z) - v54))) * ((v89 * (v173 * v173)) + (v164 * (v164 * ((v68 * (min(max((min(v159, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v168)))));
					let v175 = v41 + v114;
					let v176 = pressure_point_[v175];
					let v177 = bitcast<f32>(v176.w);
					let v178 = (bitcast<f32>(v176.x) - v44);
					let v179 = (bitcast<f32>(v176.y) - v45);
					let v180 = (bitcast<f32>(v176.z) - v46);
					let v181 = (v88 + (((v178 * v178) + (v179 * v179)) + (v180 * v180)));
					let v182 = inverseSqrt(v181);
					let v183 = max((1f - (v39 * (v182 * v181))), 0f);
					let v184 = (1f - (v183 * 2f));
					let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v186 = ((v183 * v183) * v185);
					let v187 = (v177 * v186);
					let v188 = v49 + v114;
					let v189 = motion_[v188];
					let v190 = max((1f - ((v66 * v181) * 0.20661156f)), 0f);
					let v191 = (v190 * v190);
					let v192 = ((((v178 * (bitcast<f32>(v189.x) - v52)) + (v179 * (bitcast<f32>(v189.y) - v53))) + (v180 * (bitcast<f32>(v189.z) - v54))) * ((v89 * (v191 * v191)) + (v182 * (v182 * ((v68 * (min(max((min(v177, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v186)))));
					let v193 = v41 + v113;
					let v194 = pressure_point_[v193];
					let v195 = bitcast<f32>(v194.w);
					let v196 = (bitcast<f32>(v194.x) - v44);
					let v197 = (bitcast<f32>(v194.y) - v45);
					let v198 = (bitcast<f32>(v194.z) - v46);
					let v199 = (v88 + (((v196 * v196) + (v197 * v197)) + (v198 * v198)));
					let v200 = inverseSqrt(v199);
					let v201 = max((1f - (v39 * (v200 * v199))), 0f);
					let v202 = (1f - (v201 * 2f));
					let v203 = ((v202 * ((v202 * ((v202 * ((v202 * ((v202 * ((v202 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v204 = ((v201 * v201) * v203);
					let v205 = ((((v118 + (v142 * v150)) + (v160 * v168)) + (v178 * v186)) + (v196 * v204));
					let v206 = ((((v119 + (v143 * v150)) + (v161 * v168)) + (v179 * v186)) + (v197 * v204));
					let v207 = ((((v120 + (v144 * v150)) + (v162 * v168)) + (v180 * v186)) + (v198 * v204));
					let v208 = (v195 * v204);
					let v209 = ((((v121 + (v142 * v151)) + (v160 * v169)) + (v178 * v187)) + (v196 * v208));
					let v210 = ((((v122 + (v143 * v151)) + (v161 * v169)) + (v179 * v187)) + (v197 * v208));
					let v211 = ((((v123 + (v144 * v151)) + (v162 * v169)) + (v180 * v187)) + (v198 * v208));
					let v212 = v49 + v113;
					let v213 = motion_[v212];
					let v214 = max((1f - ((v66 * v199) * 0.20661156f)), 0f);
					let v215 = (v214 * v214);
					let v216 = ((((v196 * (bitcast<f32>(v213.x) - v52)) + (v197 * (bitcast<f32>(v213.y) - v53))) + (v198 * (bitcast<f32>(v213.z) - v54))) * ((v89 * (v215 * v215)) + (v200 * (v200 * ((v68 * (min(max((min(v195, v48) * (-2e+03f)), 0f), 7f) + 1f)) * v204)))));
					let v217 = ((((v124 + (v142 * v156)) + (v160 * v174)) + (v178 * v192)) + (v196 * v216));
					let v218 = ((((v125 + (v143 * v156)) + (v161 * v174)) + (v179 * v192)) + (v197 * v216));
					let v219 = ((((v126 + (v144 * v156)) + (v162 * v174)) + (v180 * v192)) + (v198 * v216));
					if v129 {
						v104 = v205;
						v105 = v206;
						v106 = v207;
						v107 = v209;
						v108 = v210;
						v109 = v211;
						v110 = v217;
						v111 = v218;
						v112 = v219;
						break;
					}
					else {
						v90 = v133;
						v91 = v132;
						v92 = v131;
						v93 = v130;
						v94 = v127;
						v95 = v205;
						v96 = v206;
						v97 = v207;
						v98 = v209;
						v99 = v210;
						v100 = v211;
						v101 = v217;
						v102 = v218;
						v103 = v219;
						continue;
					}
				}
				v73 = v104;
				v74 = v105;
				v75 = v106;
				v76 = v107;
				v77 = v108;
				v78 = v109;
				v79 = v110;
				v80 = v111;
				v81 = v112;
			}
			let v220 = (v38 * 0.05230768f);
			let v221 = (v220 * v73);
			let v222 = (v220 * v74);
			let v223 = (v220 * v75);
			let v224 = ((v220 * v76) + (v48 * v221));
			let v225 = ((v220 * v77) + (v48 * v222));
			let v226 = ((v220 * v78) + (v48 * v223));
			let v227 = (min(v48, v60) - (abs((v48 - v60)) * 0.7f));
			var v228 = 0f;
			if ((v51.w & 1073741824u) != 0u) {
				let v229 = bitcast<f32>(signature_[1u].z);
				let v230 = bitcast<f32>(signature_[1u].w);
				let v231 = bitcast<f32>(signature_[2u].x);
				let v232 = min(max((min((v60 * (-1.5f)), 0.008f) - v60), 0f), min((min(((v36 * 4e+02f) * sqrt((((v229 * v229) + (v230 * v230)) + (v231 * v231)))), 101f) / (v40 * v40)), 0.07f));
				v228 = v232;
			}
			let v233 = (v36 * 3.2f);
			let v234 = (signature_[8u].x != 0u);
			var v235 = 0f;
			var v236 = 0f;
			var v237 = 0f;
			var v238 = 0f;
			var v239 = 0f;
			var v240 = 0f;
			var v241 = 0f;
			var v242 = 0f;
			var v243 = 0f;
			var v244 = 0f;
			var v245 = 0f;
			var v246 = 0f;
			var v247 = 0u;
			if v234 {
				let v248 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v249 = bitcast<f32>(signature_[6u].x);
				let v250 = bitcast<f32>(signature_[6u].y);
				let v251 = bitcast<f32>(signature_[6u].z);
				let v252 = (((v249 * v249) + (v250 * v250)) + (v251 * v251));
				var v253 = f32();
				var v254 = f32();
				var v255 = f32();
				var v256 = f32();
				var v257 = f32();
				var v258 = f32();
				var v259 = f32();
				var v260 = f32();
				var v261 = f32();
				var v262 = true;
				if (!((abs(v248) * v252) < 1e-20f)) {
					let v263 = sqrt(v252);
					let v264 = (v263 * (-v248));
					let v265 = (1f / v263);
					let v266 = (v249 * v265);
					let v267 = (v250 * v265);
					let v268 = (v251 * v265);
					let v269 = (abs(v264) < 0.03f);
					var v270 = f32();
					var v271 = true;
					if (!v269) {
						v270 = sin(v264);
						v271 = false;
					}
					var v272 = v270;
					if v271 {
						v272 = (v264 * (1f - ((v264 * v264) / 6f)));
					}
					let v273 = select((1f - cos(v264)), (v264 * (v272 * 0.5f)), v269);
					let v274 = bitcast<f32>(signature_[2u].y);
					let v275 = bitcast<f32>(signature_[2u].z);
					let v276 = bitcast<f32>(signature_[2u].w);
					let v277 = ((v267 * v276) - (v268 * v275));
					let v278 = ((v268 * v274) - (v266 * v276));
					let v279 = ((v266 * v275) - (v267 * v274));
					let v280 = bitcast<f32>(signature_[3u].x);
					let v281 = bitcast<f32>(signature_[3u].y);
					let v282 = bitcast<f32>(signature_[3u].z);
					let v283 = ((v267 * v282) - (v268 * v281));
					let v284 = ((v268 * v280) - (v266 * v282));
					let v285 = ((v266 * v281) - (v267 * v280));
					let v286 = bitcast<f32>(signature_[3u].w);
					let v287 = bitcast<f32>(signature_[4u].x);
					let v288 = bitcast<f32>(signature_[4u].y);
					let v289 = ((v267 * v288) - (v268 * v287));
					let v290 = ((v268 * v286) - (v266 * v288));
					let v291 = ((v266 * v287) - (v267 * v286));
					v253 = ((v288 + (v272 * v291)) + (v273 * ((v266 * v290) - (v267 * v289))));
					v254 = ((v287 + (v272 * v290)) + (v273 * ((v268 * v289) - (v266 * v291))));
					v255 = ((v286 + (v272 * v289)) + (v273 * ((v267 * v291) - (v268 * v290))));
					v256 = ((v282 + (v272 * v285)) + (v273 * ((v266 * v284) - (v267 * v283))));
					v257 = ((v281 + (v272 * v284)) + (v273 * ((v268 * v283) - (v266 * v285))));
					v258 = ((v280 + (v272 * v283)) + (v273 * ((v267 * v285) - (v268 * v284))));
					v259 = ((v274 + (v272 * v277)) + (v273 * ((v267 * v279) - (v268 * v278))));
					v260 = ((v275 + (v272 * v278)) + (v273 * ((v268 * v277) - (v266 * v279))));
					v261 = ((v276 + (v272 * v279)) + (v273 * ((v266 * v278) - (v267 * v277))));
					v262 = false;
				}
				var v292 = v261;
				var v293 = v260;
				var v294 = v259;
				var v295 = v258;
				var v296 = v257;
				var v297 = v256;
				var v298 = v255;
				var v299 = v254;
				var v300 = v253;
				if v262 {
					v292 = bitcast<f32>(signature_[2u].w);
					v293 = bitcast<f32>(signature_[2u].z);
					v294 = bitcast<f32>(signature_[2u].y);
					v295 = bitcast<f32>(signature_[3u].x);
					v296 = bitcast<f32>(signature_[3u].y);
					v297 = bitcast<f32>(signature_[3u].z);
					v298 = bitcast<f32>(signature_[3u].w);
					v299 = bitcast<f32>(signature_[4u].x);
					v300 = bitcast<f32>(signature_[4u].y);
				}
				let v301 = (v44 - (bitcast<f32>(signature_[4u].z) - (v248 * bitcast<f32>(signature_[5u].y))));
				let v302 = (v45 - (bitcast<f32>(signature_[4u].w) - (v248 * bitcast<f32>(signature_[5u].z))));
				let v303 = (v46 - (bitcast<f32>(signature_[5u].x) - (v248 * bitcast<f32>(signature_[5u].w))));
				let v304 = (((v294 * v301) + (v293 * v302)) + (v292 * v303));
				let v305 = (((v295 * v301) + (v296 * v302)) + (v297 * v303));
				let v306 = (((v298 * v301) + (v299 * v302)) + (v300 * v303));
				let v307 = (bitcast<f32>(signature_[6u].w) - v233);
				let v308 = (bitcast<f32>(signature_[7u].x) - v233);
				let v309 = (bitcast<f32>(signature_[7u].y) - v233);
				let v310 = ((((select(0u, 2u, (v305 > v308)) | u32((v305 < (-v308)))) << 2u) | (select(0u, 2u, (v304 > v307)) | u32((v304 < (-v307))))) | ((select(0u, 2u, (v306 > v309)) | u32((v306 < (-v309)))) << 4u));
				v235 = v294;
				v236 = v293;
				v237 = v292;
				v238 = v295;
				v239 = v296;
				v240 = v297;
				v241 = v298;
				v242 = v299;
				v243 = v300;
				v244 = v304;
				v245 = v305;
				v246 = v306;
				v247 = v310;
			}
			let v311 = signature_[23u].x;
			let v312 = (signature_[23u].y != 0u);
			var v313 = 0u;
			var v314 = 0u;
			var v315 = 0u;
			if v312 {
				let v316 = v311 * 2u + v33;
				let v317 = signature_[20u].x;
				let v318 = v317 + v33 * 2u;
				let v319 = nearby_[v316];
				v313 = v319.x;
				v314 = signature_[17u].x;
				v315 = v318;
			}
			let v320 = bitcast<f32>(signature_[1u].z);
			let v321 = bitcast<f32>(signature_[1u].w);
			let v322 = bitcast<f32>(signature_[2u].x);
			let v323 = bitcast<f32>(signature_[1u].x);
			let v324 = (v323 * bitcast<f32>(signature_[18u].y));
			let v325 = ((v320 * v323) + (v79 * v324));
			let v326 = ((v321 * v323) + (v80 * v324));
			let v327 = ((v322 * v323) + (v81 * v324));
			var v328 = f32();
			var v329 = f32();
			var v330 = f32();
			var v331 = true;
			if ((v313 | v247) != 0u) {
				var v332 = 0u;
				if (v247 != 0u) {
					let v333 = bitcast<f32>(signature_[6u].w);
					let v334 = bitcast<f32>(signature_[7u].x);
					let v335 = bitcast<f32>(signature_[7u].y);
					var v336 = v247;
					var v337 = 0u;
					var v338 = u32();
					loop {
						let v339 = v336;
						let v340 = v337;
						let v341 = countTrailingZeros(v339);
						let v342 = select(0f, 1f, (v341 < 2u));
						let v343 = select(0f, 1f, ((v341 & 30u) == 2u));
						let v344 = select(0f, 1f, (v341 > 3u));
						let v345 = ((v341 & 1u) == 0u);
						let v346 = select((-v344), v344, v345);
						let v347 = select((-v343), v343, v345);
						let v348 = select((-v342), v342, v345);
						let v349 = (((v335 * v344) + ((v333 * v342) + (v334 * v343))) + ((v246 * v346) + ((v244 * v348) + (v245 * v347))));
						let v350 = ((v241 * v346) + ((v235 * v348) + (v238 * v347)));
						let v351 = ((v242 * v346) + ((v236 * v348) + (v239 * v347)));
						let v352 = ((v243 * v346) + ((v237 * v348) + (v240 * v347)));
						var v353 = 0u;
						if (v340 != 0u) {
							var v354 = v340;
							var v355 = u32();
							loop {
								let v356 = v354;
								let v357 = (v356 + 4294967295u);
								let v358 = v357 * 2u;
								let v359 = stack[v358 * 4u + 4u];
								var v360 = v356;
								var v361 = true;
								if (bitcast<f32>(v359) > v349) {
									if (v356 < 5u) {
										let v362 = v356 * 2u;
										let v363 = stack[v358 * 4u + 1u];
										let v364 = stack[v358 * 4u + 2u];
										let v365 = stack[v358 * 4u + 3u];
										let v366 = stack[v358 * 4u + 4u];
										let v367 = stack[v358 * 4u + 5u];
										let v368 = stack[v358 * 4u + 6u];
										let v369 = stack[v358 * 4u + 7u];
										let v370 = stack[v358 * 4u + 8u];
										stack[v362 * 4u + 1u] = v363;
										stack[v362 * 4u + 2u] = v364;
										stack[v362 * 4u + 3u] = v365;
										stack[v362 * 4u + 4u] = v366;
										stack[v362 * 4u + 5u] = v367;
										stack[v362 * 4u + 6u] = v368;
										stack[v362 * 4u + 7u] = v369;
										stack[v362 * 4u + 8u] = v370;
									}
									v360 = 0u;
									v361 = (v357 == 0u);
								}
								if v361 {
									v355 = v360;
									break;
								}
								else {
									v354 = v357;
									continue;
								}
							}
							v353 = v355;
						}
						if (v353 < 5u) {
							let v371 = v353 * 2u;
							stack[v371 * 4u + 1u] = bitcast<u32>(v350);
							stack[v371 * 4u + 2u] = bitcast<u32>(v351);
							stack[v371 * 4u + 3u] = bitcast<u32>(v352);
							stack[v371 * 4u + 4u] = bitcast<u32>(v349);
							stack[v371 * 4u + 5u] = 1065353216u;
							stack[v371 * 4u + 6u] = 4294967295u;
							let v372 = stack[v371 * 4u + 7u];
							stack[v371 * 4u + 7u] = ((v372 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v373 = stack[v371 * 4u + 7u];
							stack[v371 * 4u + 7u] = ((v373 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v371 * 4u + 8u] = 2137108966u;
						}
						let v374 = (min(v340, 4u) + 1u);
						let v375 = ((v339 + 4294967295u) & v339);
						if (v375 == 0u) {
							v338 = v374;
							break;
						}
						else {
							v336 = v375;
							v337 = v374;
							continue;
						}
					}
					v332 = v338;
				}
				let v376 = (v313 != 0u);
				var v377 = v332;
				if v376 {
					let v378 = (v313 != 1u);
					let v379 = signature_[12u].z;
					var v380 = 0u;
					var v381 = v332;
					var v382 = u32();
					loop {
						let v383 = v380;
						let v384 = v381;
						let v385 = v315 + (v383 * v314) * 2u;
						let v386 = contacts_[v385];
						let v387 = bitcast<f32>(v386.x);
						let v388 = bitcast<f32>(v386.y);
						let v389 = bitcast<f32>(v386.z);
						let v390 = bitcast<f32>(v386.w);
						let v391 = contacts_[v385 + 1u];
						let v392 = bitcast<f32>(v391.x);
						let v393 = bitcast<f32>(v391.y);
						let v394 = bitcast<f32>(v391.z);
						var v395 = 0f;
						if v378 {
							let v396 = v379 + v391.w * 25u;
							let v397 = colliders_[v396 + 24u];
							v395 = ((bitcast<f32>(v397.y) + bitcast<f32>(v397.z)) + bitcast<f32>(v397.w));
						}
						let v398 = (((v392 * v392) + (v393 * v393)) + (v394 * v394));
						let v399 = (((v387 * v392) + (v388 * v393)) + (v389 * v394));
						let v400 = select(3e+38f, v395, (v395 > 0f));
						let v401 = u32((v398 > 0f));
						let v402 = u32(((v399 < 0f) & ((v399 * v399) > (v398 * 0.85f))));
						var v403 = 0u;
						if (v384 != 0u) {
							var v404 = v384;
							var v405 = u32();
							loop {
								let v406 = v404;
								let v407 = (v406 + 4294967295u);
								let v408 = v407 * 2u;
								let v409 = stack[v408 * 4u + 4u];
								var v410 = v406;
								var v411 = true;
								if (bitcast<f32>(v409) > v390) {
									if (v406 < 5u) {
										let v412 = v406 * 2u;
										let v413 = stack[v408 * 4u + 1u];
										let v414 = stack[v408 * 4u + 2u];
										let v415 = stack[v408 * 4u + 3u];
										let v416 = stack[v408 * 4u + 4u];
										let v417 = stack[v408 * 4u + 5u];
										let v418 = stack[v408 * 4u + 6u];
										let v419 = stack[v408 * 4u + 7u];
										let v420 = stack[v408 * 4u + 8u];
										stack[v412 * 4u + 1u] = v413;
										stack[v412 * 4u + 2u] = v414;
										stack[v412 * 4u + 3u] = v415;
										stack[v412 * 4u + 4u] = v416;
										stack[v412 * 4u + 5u] = v417;
										stack[v412 * 4u + 6u] = v418;
										stack[v412 * 4u + 7u] = v419;
										stack[v412 * 4u + 8u] = v420;
									}
									v410 = 0u;
									v411 = (v407 == 0u);
								}
								if v411 {
									v405 = v410;
									break;
								}
								else {
									v404 = v407;
									continue;
								}
							}
							v403 = v405;
						}
						if (v403 < 5u) {
							let v421 = v403 * 2u;
							stack[v421 * 4u + 1u] = bitcast<u32>(v387);
							stack[v421 * 4u + 2u] = bitcast<u32>(v388);
							stack[v421 * 4u + 3u] = bitcast<u32>(v389);
							stack[v421 * 4u + 4u] = bitcast<u32>(v390);
							stack[v421 * 4u + 5u] = 1065353216u;
							stack[v421 * 4u + 6u] = v391.w;
							let v422 = stack[v421 * 4u + 7u];
							stack[v421 * 4u + 7u] = ((v422 & ~(255u << 0u)) | (u32(v401) << 0u));
							let v423 = stack[v421 * 4u + 7u];
							stack[v421 * 4u + 7u] = ((v423 & ~(255u << 8u)) | (u32(v402) << 8u));
							stack[v421 * 4u + 8u] = bitcast<u32>(v400);
						}
						let v424 = (min(v384, 4u) + 1u);
						let v425 = (v383 + 1u);
						if (v425 == v313) {
							v382 = v424;
							break;
						}
						else {
							v380 = v425;
							v381 = v424;
							continue;
						}
					}
					v377 = v382;
				}
				stack[0u] = v377;
				let v426 = (v377 > 1u);
				if ((v313 != 0u) & v426) {
					var v427 = 0u;
					loop {
						let v428 = v427;
						let v429 = v428 * 2u;
						let v430 = stack[v429 * 4u + 4u];
						stack[v428 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v430));
						let v431 = stack[v429 * 4u + 1u];
						let v432 = stack[v429 * 4u + 2u];
						let v433 = stack[v429 * 4u + 3u];
						stack[v428 * 4u + 42u] = v431;
						stack[v428 * 4u + 43u] = v432;
						stack[v428 * 4u + 44u] = v433;
						let v434 = (v428 + 1u);
						if (v434 == v377) {
							break;
						}
						else {
							v427 = v434;
							continue;
						}
					}
					let v435 = stack[41u];
					let v436 = bitcast<f32>(v435);
					var v437 = 0u;
					loop {
						let v438 = v437;
						let v439 = stack[v438 * 4u + 41u];
						let v440 = stack[v438 * 4u + 42u];
						let v441 = bitcast<f32>(v440);
						let v442 = stack[v438 * 4u + 43u];
						let v443 = bitcast<f32>(v442);
						let v444 = stack[v438 * 4u + 44u];
						let v445 = bitcast<f32>(v444);
						var v446 = v445;
						var v447 = v443;
						var v448 = v441;
						var v449 = bitcast<f32>(v439);
						var v450 = 0u;
						var v451 = f32();
						var v452 = f32();
						var v453 = f32();
						var v454 = f32();
						loop {
							let v455 = v446;
							let v456 = v447;
							let v457 = v448;
							let v458 = v449;
							let v459 = v450;
							let v460 = stack[v459 * 4u + 42u];
							let v461 = bitcast<f32>(v460);
							let v462 = stack[v459 * 4u + 43u];
							let v463 = bitcast<f32>(v462);
							let v464 = stack[v459 * 4u + 44u];
							let v465 = bitcast<f32>(v464);
							let v466 = min(max((((((v441 * v461) + (v443 * v463)) + (v445 * v465)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v467 = v458;
							var v468 = v457;
							var v469 = v456;
							var v470 = v455;
							if (!((v459 == v438) | (v466 == 0f))) {
								let v471 = stack[v459 * 4u + 41u];
								let v472 = bitcast<f32>(v471);
								let v473 = (max((v436 * (1f - (((v457 * v461) + (v456 * v463)) + (v455 * v465)))), 0f) + 1e-09f);
								let v474 = min(max(((((v458 - v472) * 0.5f) / v473) + 0.5f), 0f), 1f);
								let v475 = (v466 * v474);
								let v476 = (v457 + ((v461 - v457) * v475));
								let v477 = (v456 + ((v463 - v456) * v475));
								let v478 = (v455 + ((v465 - v455) * v475));
								let v479 = inverseSqrt((((v478 * v478) + ((v476 * v476) + (v477 * v477))) + 1e-30f));
								v467 = (v458 + (v475 * ((v472 - v458) - (v473 * (1f - v474)))));
								v468 = (v479 * v476);
								v469 = (v479 * v477);
								v470 = (v479 * v478);
							}
							let v480 = (v459 + 1u);
							if (v480 == v377) {
								v451 = v467;
								v452 = v468;
								v453 = v469;
								v454 = v470;
								break;
							}
							else {
								v446 = v470;
								v447 = v469;
								v448 = v468;
								v449 = v467;
								v450 = v480;
								continue;
							}
						}
						let v481 = v438 * 2u;
						stack[v481 * 4u + 4u] = bitcast<u32>(v451);
						stack[v481 * 4u + 1u] = bitcast<u32>(v452);
						stack[v481 * 4u + 2u] = bitcast<u32>(v453);
						stack[v481 * 4u + 3u] = bitcast<u32>(v454);
						let v482 = (v438 + 1u);
						if (v482 == v377) {
							break;
						}
						else {
							v437 = v482;
							continue;
						}
					}
				}
				if v426 {
					var v483 = 1u;
					loop {
						let v484 = v483;
						let v485 = v484 * 2u;
						let v486 = stack[v485 * 4u + 5u];
						let v487 = stack[v485 * 4u + 1u];
						let v488 = bitcast<f32>(v487);
						let v489 = stack[v485 * 4u + 2u];
						let v490 = bitcast<f32>(v489);
						let v491 = stack[v485 * 4u + 3u];
						let v492 = bitcast<f32>(v491);
						var v493 = bitcast<f32>(v486);
						var v494 = 0u;
						var v495 = f32();
						loop {
							let v496 = v493;
							let v497 = v494;
							let v498 = v497 * 2u;
							let v499 = stack[v498 * 4u + 1u];
							let v500 = stack[v498 * 4u + 2u];
							let v501 = stack[v498 * 4u + 3u];
							let v502 = (v496 * (1f - min(max((((((v488 * bitcast<f32>(v499)) + (v490 * bitcast<f32>(v500))) + (v492 * bitcast<f32>(v501))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v503 = (v497 + 1u);
							if (v503 == v484) {
								v495 = v502;
								break;
							}
							else {
								v493 = v502;
								v494 = v503;
								continue;
							}
						}
						stack[v485 * 4u + 5u] = bitcast<u32>(v495);
						let v504 = (v484 + 1u);
						if (v504 == v377) {
							break;
						}
						else {
							v483 = v504;
							continue;
						}
					}
				}
				let v505 = (v65 * bitcast<f32>(materials_[v56 + 1u].y));
				let v506 = (0.02615384f / v36);
				let v507 = (v40 * v40);
				let v508 = ((v507 * v323) / (v37 * bitcast<f32>(materials_[v56 + 1u].x)));
				let v509 = motion_[v50];
				var v510 = v223;
				var v511 = v222;
				var v512 = v221;
				var v513 = v226;
				var v514 = v225;
				var v515 = v224;
				var v516 = v377;
				if ((v509.w & 268435456u) != 0u) {
					var v517 = 0u;
					var v518 = 0u;
					var v519 = 0u;
					if v312 {
						let v520 = v311 * 2u + v33;
						let v521 = signature_[20u].x;
						let v522 = v521 + v33 * 2u;
						let v523 = nearby_[v520];
						v517 = v523.x;
						v518 = signature_[17u].x;
						v519 = v522;
					}
					let v524 = (v36 * 4.6f);
					let v525 = neighbor_count_[v70];
					var v526 = v223;
					var v527 = v222;
					var v528 = v221;
					var v529 = v226;
					var v530 = v225;
					var v531 = v224;
					var v532 = v377;
					if ((v525 + 4294967295u) < 4294967294u) {
						let v533 = (v517 != 0u);
						let v534 = signature_[17u].x;
						let v535 = signature_[20u].x;
						let v536 = signature_[12u].z;
						let v537 = signature_[14u].z;
						let v538 = v72 + v33;
						var v539 = 0u;
						var v540 = v223;
						var v541 = v222;
						var v542 = v221;
						var v543 = v226;
						var v544 = v225;
						var v545 = v224;
						var v546 = f32();
						var v547 = f32();
						var v548 = f32();
						var v549 = f32();
						var v550 = f32();
						var v551 = f32();
						loop {
							let v552 = v539;
							let v553 = v540;
							let v554 = v541;
							let v555 = v542;
							let v556 = v543;
							let v557 = v544;
							let v558 = v545;
							let v559 = v538 + ((v552 >> 2u) * v534);
							let v560 = v559 * 4u + (v552 & 3u);
							let v561 = neighbors_[v560];
							let v562 = v41 + v561;
							let v563 = pressure_point_[v562];
							let v564 = (bitcast<f32>(v563.x) - v44);
							let v565 = (bitcast<f32>(v563.y) - v45);
							let v566 = (bitcast<f32>(v563.z) - v46);
							var v567 = 0u;
							var v568 = 0u;
							var v569 = 0u;
							if v312 {
								let v570 = v311 * 2u + v561;
								let v571 = v535 + v561 * 2u;
								let v572 = nearby_[v570];
								v567 = v572.x;
								v568 = v534;
								v569 = v571;
							}
							var v573 = 1f;
							var v574 = 0f;
							var v575 = 0f;
							var v576 = 0f;
							var v577 = 0f;
							var v578 = 0f;
							var v579 = 0f;
							var v580 = 0u;
							var v581 = 0f;
							var v582 = 0f;
							var v583 = 0f;
							if v533 {
								let v584 = (v567 != 0u);
								var v585 = 0u;
								var v586 = 1f;
								var v587 = 0f;
								var v588 = 0f;
								var v589 = 0f;
								var v590 = 0f;
								var v591 = 0f;
								var v592 = 0f;
								var v593 = 0u;
								var v594 = 0f;
								var v595 = 0f;
								var v596 = 0f;
								var v597 = f32();
								var v598 = f32();
								var v599 = f32();
								var v600 = u32();
								var v601 = f32();
								var v602 = f32();
								var v603 = f32();
								var v604 = f32();
								var v605 = f32();
								var v606 = f32();
								var v607 = f32();
								loop {
									let v608 = v585;
									let v609 = v586;
									let v610 = v587;
									let v611 = v588;
									let v612 = v589;
									let v613 = v590;
									let v614 = v591;
									let v615 = v592;
									let v616 = v593;
									let v617 = v594;
									let v618 = v595;
									let v619 = v596;
									let v620 = v519 + (v608 * v518) * 2u;
									let v621 = contacts_[v620];
									let v622 = bitcast<f32>(v621.x);
									let v623 = bitcast<f32>(v621.y);
									let v624 = bitcast<f32>(v621.z);
									let v625 = bitcast<f32>(v621.w);
									let v626 = contacts_[v620 + 1u];
									let v627 = bitcast<f32>(v626.x);
									let v628 = bitcast<f32>(v626.y);
									let v629 = bitcast<f32>(v626.z);
									var v630 = v619;
									var v631 = v618;
									var v632 = v617;
									var v633 = v616;
									var v634 = v615;
									var v635 = v614;
									var v636 = v613;
									var v637 = v612;
									var v638 = v611;
									var v639 = v610;
									var v640 = v609;
									if v584 {
										var v641 = 0u;
										var v642 = v609;
										var v643 = v610;
										var v644 = v611;
										var v645 = v612;
										var v646 = v613;
										var v647 = v614;
										var v648 = v615;
										var v649 = v616;
										var v650 = v617;
										var v651 = v618;
										var v652 = v619;
										var v653 = f32();
										var v654 = f32();
										var v655 = f32();
										var v656 = u32();
										var v657 = f32();
										var v658 = f32();
										var v659 = f32();
										var v660 = f32();
										var v661 = f32();
										var v662 = f32();
										var v663 = f32();
										loop {
											let v664 = v641;
											let v665 = v642;
											let v666 = v643;
											let v667 = v644;
											let v668 = v645;
											let v669 = v646;
											let v670 = v647;
											let v671 = v648;
											let v672 = v649;
											let v673 = v650;
											let v674 = v651;
											let v675 = v652;
											let v676 = v569 + (v664 * v568) * 2u;
											let v677 = contacts_[v676];
											let v678 = bitcast<f32>(v677.x);
											let v679 = bitcast<f32>(v677.y);
											let v680 = bitcast<f32>(v677.z);
											let v681 = bitcast<f32>(v677.w);
											let v682 = (((v622 * v678) + (v623 * v679)) + (v624 * v680));
											var v683 = v675;
											var v684 = v674;
											var v685 = v673;
											var v686 = v672;
											var v687 = v671;
											var v688 = v670;
											var v689 = v669;
											var v690 = v668;
											var v691 = v667;
											var v692 = v666;
											var v693 = v665;
											if ((!(((v625 + v681) + (((v564 * (v622 - v678)) + (v565 * (v623 - v679))) + (v566 * (v624 - v680)))) >= 0f)) & (!(min(v625, v681) <= 0f))) {
												let v694 = contacts_[v676 + 1u];
												var v695 = v665;
												var v696 = v666;
												var v697 = v667;
												var v698 = v668;
												var v699 = v669;
												var v700 = v670;
												var v701 = v671;
												var v702 = v672;
												var v703 = v673;
												var v704 = v674;
												var v705 = v675;
												if ((v626.w == v694.w) & (v682 < v665)) {
													v695 = v682;
													v696 = v622;
													v697 = v623;
													v698 = v624;
													v699 = v627;
													v700 = v628;
													v701 = v629;
													v702 = v626.w;
													v703 = v678;
													v704 = v679;
													v705 = v680;
												}
												v683 = v705;
												v684 = v704;
												v685 = v703;
												v686 = v702;
												v687 = v701;
												v688 = v700;
												v689 = v699;
												v690 = v698;
												v691 = v697;
												v692 = v696;
												v693 = v695;
											}
											let v706 = (v664 + 1u);
											if (v706 == v567) {
												v653 = v683;
												v654 = v684;
												v655 = v685;
												v656 = v686;
												v657 = v687;
												v658 = v688;
												v659 = v689;
												v660 = v690;
												v661 = v691;
												v662 = v692;
												v663 = v693;
												break;
											}
											else {
												v641 = v706;
												v642 = v693;
												v643 = v692;
												v644 = v691;
												v645 = v690;
												v646 = v689;
												v647 = v688;
												v648 = v687;
												v649 = v686;
												v650 = v685;
												v651 = v684;
												v652 = v683;
												continue;
											}
										}
										v630 = v653;
										v631 = v654;
										v632 = v655;
										v633 = v656;
										v634 = v657;
										v635 = v658;
										v636 = v659;
										v637 = v660;
										v638 = v661;
										v639 = v662;
										v640 = v663;
									}
									let v707 = (v608 + 1u);
									if (v707 == v517) {
										v597 = v630;
										v598 = v631;
										v599 = v632;
										v600 = v633;
										v601 = v634;
										v602 = v635;
										v603 = v636;
										v604 = v637;
										v605 = v638;
										v606 = v639;
										v607 = v640;
										break;
									}
									else {
										v585 = v707;
										v586 = v640;
										v587 = v639;
										v588 = v638;
										v589 = v637;
										v590 = v636;
										v591 = v635;
										v592 = v634;
										v593 = v633;
										v594 = v632;
										v595 = v631;
										v596 = v630;
										continue;
									}
								}
								v573 = v607;
								v574 = v606;
								v575 = v605;
								v576 = v604;
								v577 = v603;
								v578 = v602;
								v579 = v601;
								v580 = v600;
								v581 = v599;
								v582 = v598;
								v583 = v597;
							}
							var v708 = v558;
							var v709 = v557;
							var v710 = v556;
							var v711 = v555;
							var v712 = v554;
							var v713 = v553;
							if (!(v573 >= (-0.05f))) {
								let v714 = min(max((((-0.05f) - v573) * 1.6666667f), 0f), 1f);
								let v715 = max((1f - (sqrt((((v564 * v564) + (v565 * v565)) + (v566 * v566))) / v524)), 0f);
								let v716 = (v581 - (v574 * v573));
								let v717 = (v582 - (v575 * v573));
								let v718 = (v583 - (v576 * v573));
								let v719 = ((v579 * v576) + ((v578 * v575) + (v577 * v574)));
								let v720 = ((v579 * v718) + ((v577 * v716) + (v578 * v717)));
								let v721 = (v719 * v719);
								let v722 = (1f - (v715 * 2f));
								let v723 = (v715 * v715);
								let v724 = ((v722 * ((v722 * ((v722 * ((v722 * ((v722 * ((v722 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v725 = ((v722 * ((v722 * ((v722 * ((v722 * ((v722 * ((v722 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v726 = ((v723 * v725) * ((v714 * v714) * (-(3f - (v714 * 2f)))));
								let v727 = (v524 * (v524 * (((v715 * v723) * ((v722 * v724) + 1.4623327f)) * (((v714 * 6f) * (1f - v714)) * 1.6666667f))));
								let v728 = (((v716 * v721) + (v577 * v720)) * v727);
								let v729 = (((v717 * v721) + (v578 * v720)) * v727);
								let v730 = (((v718 * v721) + (v579 * v720)) * v727);
								let v731 = pressure_point_[v562];
								let v732 = bitcast<f32>(v731.w);
								let v733 = (v506 * (v48 + (bitcast<f32>(materials_[v56].x) * (v732 * min(max(((v732 * 4f) + 3f), 0f), 1f)))));
								let v734 = ((v564 * v726) + v728);
								let v735 = ((v565 * v726) + v729);
								let v736 = ((v566 * v726) + v730);
								let v737 = (v558 + (v734 * v733));
								let v738 = (v557 + (v735 * v733));
								let v739 = (v556 + (v736 * v733));
								let v740 = (v555 + (v506 * v734));
								let v741 = (v554 + (v506 * v735));
								let v742 = (v553 + (v506 * v736));
								let v743 = (bitcast<f32>(materials_[v56 + 1u].x) * (v508 * (-v733)));
								let v744 = (v728 * v743);
								let v745 = (v729 * v743);
								let v746 = (v730 * v743);
								let v747 = v536 + v580 * 25u;
								let v748 = colliders_[v747 + 22u];
								let v749 = bitcast<f32>(v748.z);
								if (!(v749 == 0f)) {
									if (!(((v746 * v746) + ((v744 * v744) + (v745 * v745))) == 0f)) {
										let v750 = colliders_[v747 + 19u];
										let v751 = colliders_[v747 + 20u];
										let v752 = (v44 - bitcast<f32>(v750.w));
										let v753 = (v45 - bitcast<f32>(v751.x));
										let v754 = (v46 - bitcast<f32>(v751.y));
										let v755 = (1f / v749);
										let v756 = (v755 * ((v745 * v754) - (v746 * v753)));
										let v757 = (v755 * ((v746 * v752) - (v744 * v754)));
										let v758 = (v755 * ((v744 * v753) - (v745 * v752)));
										let v759 = v537 * 2u + v580 * 31u;
										let v760 = wide_from_float(min(max((v744 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v761 = u32(atomicAdd(&impulse_sums_[v759 * 2u], i32(v760.x)));
										let v762 = (u32((v761 > (v760.x ^ 4294967295u))) + vec2u(v760.y >> 0u, 0u).x);
										if (v762 != 0u) {
											atomicAdd(&impulse_sums_[v759 * 2u + 1u], i32(v762));
										}
										let v763 = wide_from_float(min(max((v745 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v764 = u32(atomicAdd(&impulse_sums_[v759 * 2u + 2u], i32(v763.x)));
										let v765 = (u32((v764 > (v763.x ^ 4294967295u))) + vec2u(v763.y >> 0u, 0u).x);
										if (v765 != 0u) {
											atomicAdd(&impulse_sums_[v759 * 2u + 3u], i32(v765));
										}
										let v766 = wide_from_float(min(max((v746 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v767 = u32(atomicAdd(&impulse_sums_[v759 * 2u + 4u], i32(v766.x)));
										let v768 = (u32((v767 > (v766.x ^ 4294967295u))) + vec2u(v766.y >> 0u, 0u).x);
										if (v768 != 0u) {
											atomicAdd(&impulse_sums_[v759 * 2u + 5u], i32(v768));
										}
										let v769 = wide_from_float(min(max((v756 * 16777216f), (-1e+15f)), 1e+15f));
										let v770 = u32(atomicAdd(&impulse_sums_[v759 * 2u + 6u], i32(v769.x)));
										let v771 = (u32((v770 > (v769.x ^ 4294967295u))) + vec2u(v769.y >> 0u, 0u).x);
										if (v771 != 0u) {
											atomicAdd(&impulse_sums_[v759 * 2u + 7u], i32(v771));
										}
										let v772 = wide_from_float(min(max((v757 * 16777216f), (-1e+15f)), 1e+15f));
										let v773 = u32(atomicAdd(&impulse_sums_[v759 * 2u + 8u], i32(v772.x)));
										let v774 = (u32((v773 > (v772.x ^ 4294967295u))) + vec2u(v772.y >> 0u, 0u).x);
										if (v774 != 0u) {
											atomicAdd(&impulse_sums_[v759 * 2u + 9u], i32(v774));
										}
										let v775 = wide_from_float(min(max((v758 * 16777216f), (-1e+15f)), 1e+15f));
										let v776 = u32(atomicAdd(&impulse_sums_[v759 * 2u + 10u], i32(v775.x)));
										let v777 = (u32((v776 > (v775.x ^ 4294967295u))) + vec2u(v775.y >> 0u, 0u).x);
										if (v777 != 0u) {
											atomicAdd(&impulse_sums_[v759 * 2u + 11u], i32(v777));
										}
									}
								}
								v708 = v737;
								v709 = v738;
								v710 = v739;
								v711 = v740;
								v712 = v741;
								v713 = v742;
							}
							let v778 = (v552 + 1u);
							let v779 = neighbor_count_[v70];
							if (!((v779 != 4294967295u) & (v779 > v778))) {
								v546 = v708;
								v547 = v709;
								v548 = v710;
								v549 = v711;
								v550 = v712;
								v551 = v713;
								break;
							}
							else {
								v539 = v778;
								v540 = v713;
								v541 = v712;
								v542 = v711;
								v543 = v710;
								v544 = v709;
								v545 = v708;
								continue;
							}
						}
						let v780 = stack[0u];
						v526 = v551;
						v527 = v550;
						v528 = v549;
						v529 = v548;
						v530 = v547;
						v531 = v546;
						v532 = v780;
					}
					v510 = v526;
					v511 = v527;
					v512 = v528;
					v513 = v529;
					v514 = v530;
					v515 = v531;
					v516 = v532;
				}
				let v781 = bitcast<f32>(materials_[v56].x);
				let v782 = 0u * 0x01010101u;
				local1[0u] = v782;
				local1[1u] = v782;
				local1[2u] = v782;
				local1[3u] = v782;
				local1[4u] = v782;
				local1[5u] = v782;
				local1[6u] = v782;
				local1[7u] = v782;
				let v783 = 0u * 0x01010101u;
				local0[0u] = v783;
				local0[1u] = v783;
				local0[2u] = v783;
				local0[3u] = v783;
				local0[4u] = v783;
				local0[5u] = v783;
				local0[6u] = v783;
				local0[7u] = v783;
				let v784 = (v516 != 0u);
				var v785 = 0f;
				var v786 = 0f;
				var v787 = 0f;
				var v788 = 0f;
				var v789 = 0f;
				var v790 = 0f;
				if v784 {
					let v791 = (v36 * 6.4f);
					let v792 = (v791 * v791);
					let v793 = (v36 * 4.6f);
					let v794 = (1f / v793);
					let v795 = (signature_[13u].x != 0u);
					let v796 = v72 + v33;
					let v797 = signature_[17u].x;
					let v798 = signature_[20u].z;
					let v799 = v798 + v797;
					let v800 = (v48 * 2f);
					var v801 = 0f;
					var v802 = 0f;
					var v803 = 0f;
					var v804 = 0f;
					var v805 = 1u;
					var v806 = 0f;
					var v807 = 0f;
					var v808 = f32();
					var v809 = f32();
					var v810 = f32();
					var v811 = f32();
					var v812 = f32();
					var v813 = f32();
					loop {
						let v814 = v801;
						let v815 = v802;
						let v816 = v803;
						let v817 = v804;
						let v818 = v805;
						let v819 = v806;
						let v820 = v807;
						let v821 = countTrailingZeros(v818);
						let v822 = (v818 != 0u);
						var v823 = 0f;
						var v824 = v821;
						var v825 = 0f;
						var v826 = 0f;
						var v827 = 0f;
						var v828 = 0f;
						var v829 = 1f;
						if v822 {
							var v830 = v818;
							var v831 = 1f;
							var v832 = 0f;
							var v833 = 0f;
							var v834 = 0f;
							var v835 = 0f;
							var v836 = v821;
							var v837 = 0f;
							var v838 = f32();
							var v839 = u32();
							var v840 = f32();
							var v841 = f32();
							var v842 = f32();
							var v843 = f32();
							var v844 = f32();
							loop {
								let v845 = v830;
								let v846 = v831;
								let v847 = v832;
								let v848 = v833;
								let v849 = v834;
								let v850 = v835;
								let v851 = v836;
								let v852 = v837;
								let v853 = countTrailingZeros(v845);
								let v854 = v853 * 2u;
								let v855 = stack[v854 * 4u + 1u];
								let v856 = bitcast<f32>(v855);
								let v857 = stack[v854 * 4u + 2u];
								let v858 = bitcast<f32>(v857);
								let v859 = stack[v854 * 4u + 3u];
								let v860 = bitcast<f32>(v859);
								let v861 = stack[v854 * 4u + 4u];
								let v862 = stack[v854 * 4u + 5u];
								let v863 = bitcast<f32>(v862);
								let v864 = stack[v854 * 4u + 6u];
								let v865 = stack[v854 * 4u + 8u];
								let v866 = bitcast<f32>(v865);
								let v867 = max(bitcast<f32>(v861), 0f);
								let v868 = (1u << v853);
								var v869 = v867;
								var v870 = v846;
								if (v868 != v818) {
									var v871 = (v868 ^ v818);
									var v872 = v867;
									var v873 = v846;
									var v874 = f32();
									var v875 = f32();
									loop {
										let v876 = v871;
										let v877 = v872;
										let v878 = v873;
										let v879 = countTrailingZeros(v876);
										let v880 = v879 * 2u;
										let v881 = stack[v880 * 4u + 1u];
										let v882 = stack[v880 * 4u + 2u];
										let v883 = stack[v880 * 4u + 3u];
										let v884 = stack[v880 * 4u + 4u];
										let v885 = max((-(((v856 * bitcast<f32>(v881)) + (v858 * bitcast<f32>(v882))) + (v860 * bitcast<f32>(v883)))), 0f);
										let v886 = (v877 + (max(bitcast<f32>(v884), 0f) * v885));
										let v887 = select(v878, (v878 * (v885 + 1f)), (v879 > v853));
										let v888 = ((v876 + 4294967295u) & v876);
										if (v888 == 0u) {
											v874 = v886;
											v875 = v887;
											break;
										}
										else {
											v871 = v888;
											v872 = v886;
											v873 = v887;
											continue;
										}
									}
									v869 = v874;
									v870 = v875;
								}
								let v889 = (v863 * v870);
								let v890 = (v869 * 4f);
								let v891 = (v847 + (v867 * v890));
								let v892 = (v848 + (v856 * v890));
								let v893 = (v849 + (v858 * v890));
								let v894 = (v850 + (v860 * v890));
								var v895 = true;
								if (v845 != v818) {
									let v896 = v851 * 2u;
									let v897 = stack[v896 * 4u + 8u];
									let v898 = bitcast<f32>(v897);
									var v899 = bool();
									var v900 = true;
									if (v866 == v898) {
										let v901 = stack[v896 * 4u + 6u];
										var v902 = bool();
										var v903 = true;
										if (v864 != v901) {
											v902 = (v864 < v901);
											v903 = false;
										}
										var v904 = v902;
										if v903 {
											let v905 = stack[v896 * 4u + 1u];
											let v906 = stack[v896 * 4u + 2u];
											let v907 = stack[v896 * 4u + 3u];
											v904 = (((((v856 - bitcast<f32>(v905)) * 0.31f) - (v858 - bitcast<f32>(v906))) + ((v860 - bitcast<f32>(v907)) * 0.57f)) > 0f);
										}
										v899 = v904;
										v900 = false;
									}
									var v908 = v899;
									if v900 {
										v908 = (v866 < v898);
									}
									v895 = v908;
								}
								var v909 = v852;
								var v910 = v851;
								if v895 {
									v909 = v890;
									v910 = v853;
								}
								let v911 = ((v845 + 4294967295u) & v845);
								if (v911 == 0u) {
									v838 = v909;
									v839 = v910;
									v840 = v889;
									v841 = v891;
									v842 = v892;
									v843 = v893;
									v844 = v894;
									break;
								}
								else {
									v830 = v911;
									v831 = v889;
									v832 = v891;
									v833 = v892;
									v834 = v893;
									v835 = v894;
									v836 = v910;
									v837 = v909;
									continue;
								}
							}
							v823 = v838;
							v824 = v839;
							v825 = v844;
							v826 = v843;
							v827 = v842;
							v828 = v841;
							v829 = v840;
						}
						var v912 = v819;
						var v913 = v820;
						var v914 = v817;
						var v915 = v816;
						var v916 = v815;
						var v917 = v814;
						if ((v829 > 0.01f) & (v828 < v792)) {
							let v918 = v824 * 2u;
							let v919 = stack[v918 * 4u + 1u];
							let v920 = bitcast<f32>(v919);
							let v921 = stack[v918 * 4u + 2u];
							let v922 = bitcast<f32>(v921);
							let v923 = stack[v918 * 4u + 3u];
							let v924 = bitcast<f32>(v923);
							let v925 = stack[v918 * 4u + 4u];
							let v926 = bitcast<f32>(v925);
							let v927 = neighbor_count_[v70];
							let v928 = select(v927, 0u, (v927 == 4294967295u));
							var v929 = 0f;
							var v930 = 0f;
							var v931 = 0f;
							var v932 = 0f;
							var v933 = 0f;
							var v934 = 0f;
							var v935 = 0f;
							var v936 = 0f;
							var v937 = 0f;
							var v938 = 0f;
							if (v928 != 0u) {
								let v939 = neighbors_[v796 * 4u + 3u];
								let v940 = neighbors_[v796 * 4u + 2u];
								let v941 = neighbors_[v796 * 4u + 1u];
								let v942 = neighbors_[v796 * 4u];
								let v943 = stack[v918 * 4u + 7u];
								let v944 = ((((v943 >> 8u) & 255u) & 1u) != 0u);
								let v945 = (v818 == 1u);
								var v946 = v939;
								var v947 = v940;
								var v948 = v941;
								var v949 = v942;
								var v950 = 0u;
								var v951 = 0f;
								var v952 = 0f;
								var v953 = 0f;
								var v954 = 0f;
								var v955 = 0f;
								var v956 = 0f;
								var v957 = 0f;
								var v958 = 0f;
								var v959 = 0f;
								var v960 = 0f;
								var v961 = f32();
								var v962 = f32();
								var v963 = f32();
								var v964 = f32();
								var v965 = f32();
								var v966 = f32();
								var v967 = f32();
								var v968 = f32();
								var v969 = f32();
								var v970 = f32();
								loop {
									let v971 = v946;
									let v972 = v947;
									let v973 = v948;
									let v974 = v949;
									let v975 = v950;
									let v976 = v951;
									let v977 = v952;
									let v978 = v953;
									let v979 = v954;
									let v980 = v955;
									let v981 = v956;
									let v982 = v957;
									let v983 = v958;
									let v984 = v959;
									let v985 = v960;
									let v986 = (v975 + 4u);
									let v987 = (v986 < v928);
									let v988 = (!v987);
									var v989 = v974;
									var v990 = v973;
									var v991 = v972;
									var v992 = v971;
									if v987 {
										let v993 = v796 + (((v975 >> 2u) + 1u) * v797);
										let v994 = neighbors_[v993 * 4u];
										let v995 = neighbors_[v993 * 4u + 1u];
										let v996 = neighbors_[v993 * 4u + 2u];
										let v997 = neighbors_[v993 * 4u + 3u];
										v989 = v994;
										v990 = v995;
										v991 = v996;
										v992 = v997;
									}
									let v998 = v41 + v974;
									let v999 = pressure_point_[v998];
									let v1000 = bitcast<f32>(v999.w);
									let v1001 = (bitcast<f32>(v999.x) - v44);
									let v1002 = (bitcast<f32>(v999.y) - v45);
									let v1003 = (bitcast<f32>(v999.z) - v46);
									let v1004 = (v828 + (((v1001 * (v827 + v1001)) + (v1002 * (v826 + v1002))) + (v1003 * (v825 + v1003))));
									var v1005 = f32();
									var v1006 = f32();
									var v1007 = f32();
									var v1008 = f32();
									var v1009 = f32();
									var v1010 = f32();
									var v1011 = f32();
									var v1012 = f32();
									var v1013 = f32();
									var v1014 = f32();
									var v1015 = true;
									if v795 {
										let v1016 = v798 + v974;
										let v1017 = nearest_walls_[v1016];
										let v1018 = bitcast<f32>(v1017.x);
										let v1019 = bitcast<f32>(v1017.y);
										let v1020 = bitcast<f32>(v1017.z);
										let v1021 = bitcast<f32>(v1017.w);
										let v1022 = v799 + v974;
										let v1023 = nearest_walls_[v1022];
										let v1024 = bitcast<f32>(v1023.x);
										let v1025 = bitcast<f32>(v1023.y);
										let v1026 = bitcast<f32>(v1023.z);
										let v1027 = bitcast<f32>(v1023.w);
										let v1028 = (v926 + (((v920 * v1001) + (v922 * v1002)) + (v924 * v1003)));
										let v1029 = (((v920 * v1018) + (v922 * v1019)) + (v924 * v1020));
										var v1030 = v1029;
										if v944 {
											v1030 = max(v1029, ((min(max((((((v1018 * v1018) + (v1019 * v1019)) + (v1020 * v1020)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1031 = (v1021 - v1028);
										let v1032 = (((v920 * v1024) + (v922 * v1025)) + (v924 * v1026));
										var v1033 = v1032;
										if v944 {
											v1033 = max(v1032, ((min(max((((((v1024 * v1024) + (v1025 * v1025)) + (v1026 * v1026)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1034 = max(v1030, v1033);
										let v1035 = min(max(((v1034 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1036 = (v1031 + (v1035 * ((v1027 - v1021) * min(max(((v1034 - v1030) * 1e+20f), 0f), 1f))));
										let v1037 = max(v1036, (v1035 * v1036));
										var v1038 = v985;
										var v1039 = v984;
										var v1040 = v983;
										var v1041 = v982;
										var v1042 = v981;
										var v1043 = v980;
										var v1044 = v979;
										var v1045 = v978;
										var v1046 = v977;
										var v1047 = v976;
										var v1048 = 0f;
										if v945 {
											let v1049 = (min(max(((v1030 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1037 - v1031) * 1e+20f), 0f), 1f));
											var v1050 = v976;
											var v1051 = v977;
											var v1052 = v978;
											var v1053 = v979;
											var v1054 = v980;
											var v1055 = v981;
											var v1056 = v982;
											var v1057 = v983;
											var v1058 = v984;
											var v1059 = v985;
											if (v1049 > 0f) {
												let v1060 = max((1f - (v794 * sqrt(max((v1004 + (v823 * v1031)), 0f)))), 0f);
												let v1061 = (1f - (v1060 * 2f));
												let v1062 = ((v1061 * ((v1061 * ((v1061 * ((v1061 * ((v1061 * ((v1061 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1063 = (((v1060 * v1060) * v1062) * v1049);
												let v1064 = ((v48 * v1063) + (v1000 * v1063));
												v1050 = (v976 + (v1031 * v1063));
												v1051 = (v977 + (v1003 * v1063));
												v1052 = (v978 + (v1002 * v1063));
												v1053 = (v979 + (v1001 * v1063));
												v1054 = (v980 + v1063);
												v1055 = (v981 + v1064);
												v1056 = (v982 + (v1031 * v1064));
												v1057 = (v983 + (v1003 * v1064));
												v1058 = (v984 + (v1002 * v1064));
												v1059 = (v985 + (v1001 * v1064));
											}
											v1038 = v1059;
											v1039 = v1058;
											v1040 = v1057;
											v1041 = v1056;
											v1042 = v1055;
											v1043 = v1054;
											v1044 = v1053;
											v1045 = v1052;
											v1046 = v1051;
											v1047 = v1050;
											v1048 = v1049;
										}
										let v1065 = max((1f - (v794 * sqrt(max((v1004 + (v823 * v1037)), 0f)))), 0f);
										let v1066 = (1f - (v1065 * 2f));
										let v1067 = ((v1066 * ((v1066 * ((v1066 * ((v1066 * ((v1066 * ((v1066 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1068 = (((v1065 * v1065) * v1067) * (1f - v1048));
										let v1069 = ((v48 * v1068) + (v1000 * v1068));
										v1005 = (v1047 + (v1037 * v1068));
										v1006 = (v1046 + (v1003 * v1068));
										v1007 = (v1045 + (v1002 * v1068));
										v1008 = (v1044 + (v1001 * v1068));
										v1009 = (v1043 + v1068);
										v1010 = (v1042 + v1069);
										v1011 = (v1041 + (v1037 * v1069));
										v1012 = (v1040 + (v1003 * v1069));
										v1013 = (v1039 + (v1002 * v1069));
										v1014 = (v1038 + (v1001 * v1069));
										v1015 = false;
									}
									var v1070 = v1014;
									var v1071 = v1013;
									var v1072 = v1012;
									var v1073 = v1011;
									var v1074 = v1010;
									var v1075 = v1009;
									var v1076 = v1008;
									var v1077 = v1007;
									var v1078 = v1006;
									var v1079 = v1005;
									if v1015 {
										let v1080 = max((1f - (v794 * sqrt(max((v1004 + 0f), 0f)))), 0f);
										let v1081 = (1f - (v1080 * 2f));
										let v1082 = ((v1081 * ((v1081 * ((v1081 * ((v1081 * ((v1081 * ((v1081 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1083 = ((v1080 * v1080) * v1082);
										let v1084 = ((v48 * v1083) + (v1000 * v1083));
										v1070 = (v985 + (v1001 * v1084));
										v1071 = (v984 + (v1002 * v1084));
										v1072 = (v983 + (v1003 * v1084));
										v1073 = (v982 + (v1084 * 0f));
										v1074 = (v981 + v1084);
										v1075 = (v980 + v1083);
										v1076 = (v979 + (v1001 * v1083));
										v1077 = (v978 + (v1002 * v1083));
										v1078 = (v977 + (v1003 * v1083));
										v1079 = (v976 + (v1083 * 0f));
									}
									let v1085 = v41 + v973;
									let v1086 = pressure_point_[v1085];
									let v1087 = bitcast<f32>(v1086.w);
									let v1088 = (bitcast<f32>(v1086.x) - v44);
									let v1089 = (bitcast<f32>(v1086.y) - v45);
									let v1090 = (bitcast<f32>(v1086.z) - v46);
									let v1091 = (v828 + (((v1088 * (v827 + v1088)) + (v1089 * (v826 + v1089))) + (v1090 * (v825 + v1090))));
									var v1092 = f32();
									var v1093 = f32();
									var v1094 = f32();
									var v1095 = f32();
									var v1096 = f32();
									var v1097 = f32();
									var v1098 = f32();
									var v1099 = f32();
									var v1100 = f32();
									var v1101 = f32();
									var v1102 = true;
									if v795 {
										let v1103 = v798 + v973;
										let v1104 = nearest_walls_[v1103];
										let v1105 = bitcast<f32>(v1104.x);
										let v1106 = bitcast<f32>(v1104.y);
										let v1107 = bitcast<f32>(v1104.z);
										let v1108 = bitcast<f32>(v1104.w);
										let v1109 = v799 + v973;
										let v1110 = nearest_walls_[v1109];
										let v1111 = bitcast<f32>(v1110.x);
										let v1112 = bitcast<f32>(v1110.y);
										let v1113 = bitcast<f32>(v1110.z);
										let v1114 = bitcast<f32>(v1110.w);
										let v1115 = (v926 + (((v920 * v1088) + (v922 * v1089)) + (v924 * v1090)));
										let v1116 = (((v920 * v1105) + (v922 * v1106)) + (v924 * v1107));
										var v1117 = v1116;
										if v944 {
											v1117 = max(v1116, ((min(max((((((v1105 * v1105) + (v1106 * v1106)) + (v1107 * v1107)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1118 = (v1108 - v1115);
										let v1119 = (((v920 * v1111) + (v922 * v1112)) + (v924 * v1113));
										var v1120 = v1119;
										if v944 {
											v1120 = max(v1119, ((min(max((((((v1111 * v1111) + (v1112 * v1112)) + (v1113 * v1113)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1121 = max(v1117, v1120);
										let v1122 = min(max(((v1121 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1123 = (v1118 + (v1122 * ((v1114 - v1108) * min(max(((v1121 - v1117) * 1e+20f), 0f), 1f))));
										let v1124 = max(v1123, (v1122 * v1123));
										var v1125 = v1070;
										var v1126 = v1071;
										var v1127 = v1072;
										var v1128 = v1073;
										var v1129 = v1074;
										var v1130 = v1075;
										var v1131 = v1076;
										var v1132 = v1077;
										var v1133 = v1078;
										var v1134 = v1079;
										var v1135 = 0f;
										if v945 {
											let v1136 = (min(max(((v1117 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1124 - v1118) * 1e+20f), 0f), 1f));
											var v1137 = v1079;
											var v1138 = v1078;
											var v1139 = v1077;
											var v1140 = v1076;
											var v1141 = v1075;
											var v1142 = v1074;
											var v1143 = v1073;
											var v1144 = v1072;
											var v1145 = v1071;
											var v1146 = v1070;
											if (v1136 > 0f) {
												let v1147 = max((1f - (v794 * sqrt(max((v1091 + (v823 * v1118)), 0f)))), 0f);
												let v1148 = (1f - (v1147 * 2f));
												let v1149 = ((v1148 * ((v1148 * ((v1148 * ((v1148 * ((v1148 * ((v1148 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1150 = (((v1147 * v1147) * v1149) * v1136);
												let v1151 = ((v48 * v1150) + (v1087 * v1150));
												v1137 = (v1079 + (v1118 * v1150));
												v1138 = (v1078 + (v1090 * v1150));
												v1139 = (v1077 + (v1089 * v1150));
												v1140 = (v1076 + (v1088 * v1150));
												v1141 = (v1075 + v1150);
												v1142 = (v1074 + v1151);
												v1143 = (v1073 + (v1118 * v1151));
												v1144 = (v1072 + (v1090 * v1151));
												v1145 = (v1071 + (v1089 * v1151));
												v1146 = (v1070 + (v1088 * v1151));
											}
											v1125 = v1146;
											v1126 = v1145;
											v1127 = v1144;
											v1128 = v1143;
											v1129 = v1142;
											v1130 = v1141;
											v1131 = v1140;
											v1132 = v1139;
											v1133 = v1138;
											v1134 = v1137;
											v1135 = v1136;
										}
										let v1152 = max((1f - (v794 * sqrt(max((v1091 + (v823 * v1124)), 0f)))), 0f);
										let v1153 = (1f - (v1152 * 2f));
										let v1154 = ((v1153 * ((v1153 * ((v1153 * ((v1153 * ((v1153 * ((v1153 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1155 = (((v1152 * v1152) * v1154) * (1f - v1135));
										let v1156 = ((v48 * v1155) + (v1087 * v1155));
										v1092 = (v1134 + (v1124 * v1155));
										v1093 = (v1133 + (v1090 * v1155));
										v1094 = (v1132 + (v1089 * v1155));
										v1095 = (v1131 + (v1088 * v1155));
										v1096 = (v1130 + v1155);
										v1097 = (v1129 + v1156);
										v1098 = (v1128 + (v1124 * v1156));
										v1099 = (v1127 + (v1090 * v1156));
										v1100 = (v1126 + (v1089 * v1156));
										v1101 = (v1125 + (v1088 * v1156));
										v1102 = false;
									}
									var v1157 = v1101;
									var v1158 = v1100;
									var v1159 = v1099;
									var v1160 = v1098;
									var v1161 = v1097;
									var v1162 = v1096;
									var v1163 = v1095;
									var v1164 = v1094;
									var v1165 = v1093;
									var v1166 = v1092;
									if v1102 {
										let v1167 = max((1f - (v794 * sqrt(max((v1091 + 0f), 0f)))), 0f);
										let v1168 = (1f - (v1167 * 2f));
										let v1169 = ((v1168 * ((v1168 * ((v1168 * ((v1168 * ((v1168 * ((v1168 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1170 = ((v1167 * v1167) * v1169);
										let v1171 = ((v48 * v1170) + (v1087 * v1170));
										v1157 = (v1070 + (v1088 * v1171));
										v1158 = (v1071 + (v1089 * v1171));
										v1159 = (v1072 + (v1090 * v1171));
										v1160 = (v1073 + (v1171 * 0f));
										v1161 = (v1074 + v1171);
										v1162 = (v1075 + v1170);
										v1163 = (v1076 + (v1088 * v1170));
										v1164 = (v1077 + (v1089 * v1170));
										v1165 = (v1078 + (v1090 * v1170));
										v1166 = (v1079 + (v1170 * 0f));
									}
									let v1172 = v41 + v972;
									let v1173 = pressure_point_[v1172];
									let v1174 = bitcast<f32>(v1173.w);
									let v1175 = (bitcast<f32>(v1173.x) - v44);
									let v1176 = (bitcast<f32>(v1173.y) - v45);
									let v1177 = (bitcast<f32>(v1173.z) - v46);
									let v1178 = (v828 + (((v1175 * (v827 + v1175)) + (v1176 * (v826 + v1176))) + (v1177 * (v825 + v1177))));
									var v1179 = f32();
									var v1180 = f32();
									var v1181 = f32();
									var v1182 = f32();
									var v1183 = f32();
									var v1184 = f32();
									var v1185 = f32();
									var v1186 = f32();
									var v1187 = f32();
									var v1188 = f32();
									var v1189 = true;
									if v795 {
										let v1190 = v798 + v972;
										let v1191 = nearest_walls_[v1190];
										let v1192 = bitcast<f32>(v1191.x);
										let v1193 = bitcast<f32>(v1191.y);
										let v1194 = bitcast<f32>(v1191.z);
										let v1195 = bitcast<f32>(v1191.w);
										let v1196 = v799 + v972;
										let v1197 = nearest_walls_[v1196];
										let v1198 = bitcast<f32>(v1197.x);
										let v1199 = bitcast<f32>(v1197.y);
										let v1200 = bitcast<f32>(v1197.z);
										let v1201 = bitcast<f32>(v1197.w);
										let v1202 = (v926 + (((v920 * v1175) + (v922 * v1176)) + (v924 * v1177)));
										let v1203 = (((v920 * v1192) + (v922 * v1193)) + (v924 * v1194));
										var v1204 = v1203;
										if v944 {
											v1204 = max(v1203, ((min(max((((((v1192 * v1192) + (v1193 * v1193)) + (v1194 * v1194)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1205 = (v1195 - v1202);
										let v1206 = (((v920 * v1198) + (v922 * v1199)) + (v924 * v1200));
										var v1207 = v1206;
										if v944 {
											v1207 = max(v1206, ((min(max((((((v1198 * v1198) + (v1199 * v1199)) + (v1200 * v1200)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1208 = max(v1204, v1207);
										let v1209 = min(max(((v1208 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1210 = (v1205 + (v1209 * ((v1201 - v1195) * min(max(((v1208 - v1204) * 1e+20f), 0f), 1f))));
										let v1211 = max(v1210, (v1209 * v1210));
										var v1212 = v1157;
										var v1213 = v1158;
										var v1214 = v1159;
										var v1215 = v1160;
										var v1216 = v1161;
										var v1217 = v1162;
										var v1218 = v1163;
										var v1219 = v1164;
										var v1220 = v1165;
										var v1221 = v1166;
										var v1222 = 0f;
										if v945 {
											let v1223 = (min(max(((v1204 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1211 - v1205) * 1e+20f), 0f), 1f));
											var v1224 = v1166;
											var v1225 = v1165;
											var v1226 = v1164;
											var v1227 = v1163;
											var v1228 = v1162;
											var v1229 = v1161;
											var v1230 = v1160;
											var v1231 = v1159;
											var v1232 = v1158;
											var v1233 = v1157;
											if (v1223 > 0f) {
												let v1234 = max((1f - (v794 * sqrt(max((v1178 + (v823 * v1205)), 0f)))), 0f);
												let v1235 = (1f - (v1234 * 2f));
												let v1236 = ((v1235 * ((v1235 * ((v1235 * ((v1235 * ((v1235 * ((v1235 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1237 = (((v1234 * v1234) * v1236) * v1223);
												let v1238 = ((v48 * v1237) + (v1174 * v1237));
												v1224 = (v1166 + (v1205 * v1237));
												v1225 = (v1165 + (v1177 * v1237));
												v1226 = (v1164 + (v1176 * v1237));
												v1227 = (v1163 + (v1175 * v1237));
												v1228 = (v1162 + v1237);
												v1229 = (v1161 + v1238);
												v1230 = (v1160 + (v1205 * v1238));
												v1231 = (v1159 + (v1177 * v1238));
												v1232 = (v1158 + (v1176 * v1238));
												v1233 = (v1157 + (v1175 * v1238));
											}
											v1212 = v1233;
											v1213 = v1232;
											v1214 = v1231;
											v1215 = v1230;
											v1216 = v1229;
											v1217 = v1228;
											v1218 = v1227;
											v1219 = v1226;
											v1220 = v1225;
											v1221 = v1224;
											v1222 = v1223;
										}
										let v1239 = max((1f - (v794 * sqrt(max((v1178 + (v823 * v1211)), 0f)))), 0f);
										let v1240 = (1f - (v1239 * 2f));
										let v1241 = ((v1240 * ((v1240 * ((v1240 * ((v1240 * ((v1240 * ((v1240 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1242 = (((v1239 * v1239) * v1241) * (1f - v1222));
										let v1243 = ((v48 * v1242) + (v1174 * v1242));
										v1179 = (v1221 + (v1211 * v1242));
										v1180 = (v1220 + (v1177 * v1242));
										v1181 = (v1219 + (v1176 * v1242));
										v1182 = (v1218 + (v1175 * v1242));
										v1183 = (v1217 + v1242);
										v1184 = (v1216 + v1243);
										v1185 = (v1215 + (v1211 * v1243));
										v1186 = (v1214 + (v1177 * v1243));
										v1187 = (v1213 + (v1176 * v1243));
										v1188 = (v1212 + (v1175 * v1243));
										v1189 = false;
									}
									var v1244 = v1188;
									var v1245 = v1187;
									var v1246 = v1186;
									var v1247 = v1185;
									var v1248 = v1184;
									var v1249 = v1183;
									var v1250 = v1182;
									var v1251 = v1181;
									var v1252 = v1180;
									var v1253 = v1179;
									if v1189 {
										let v1254 = max((1f - (v794 * sqrt(max((v1178 + 0f), 0f)))), 0f);
										let v1255 = (1f - (v1254 * 2f));
										let v1256 = ((v1255 * ((v1255 * ((v1255 * ((v1255 * ((v1255 * ((v1255 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1257 = ((v1254 * v1254) * v1256);
										let v1258 = ((v48 * v1257) + (v1174 * v1257));
										v1244 = (v1157 + (v1175 * v1258));
										v1245 = (v1158 + (v1176 * v1258));
										v1246 = (v1159 + (v1177 * v1258));
										v1247 = (v1160 + (v1258 * 0f));
										v1248 = (v1161 + v1258);
										v1249 = (v1162 + v1257);
										v1250 = (v1163 + (v1175 * v1257));
										v1251 = (v1164 + (v1176 * v1257));
										v1252 = (v1165 + (v1177 * v1257));
										v1253 = (v1166 + (v1257 * 0f));
									}
									let v1259 = v41 + v971;
									let v1260 = pressure_point_[v1259];
									let v1261 = bitcast<f32>(v1260.w);
									let v1262 = (bitcast<f32>(v1260.x) - v44);
									let v1263 = (bitcast<f32>(v1260.y) - v45);
									let v1264 = (bitcast<f32>(v1260.z) - v46);
									let v1265 = (v828 + (((v1262 * (v827 + v1262)) + (v1263 * (v826 + v1263))) + (v1264 * (v825 + v1264))));
									var v1266 = f32();
									var v1267 = f32();
									var v1268 = f32();
									var v1269 = f32();
									var v1270 = f32();
									var v1271 = f32();
									var v1272 = f32();
									var v1273 = f32();
									var v1274 = f32();
									var v1275 = f32();
									var v1276 = true;
									if v795 {
										let v1277 = v798 + v971;
										let v1278 = nearest_walls_[v1277];
										let v1279 = bitcast<f32>(v1278.x);
										let v1280 = bitcast<f32>(v1278.y);
										let v1281 = bitcast<f32>(v1278.z);
										let v1282 = bitcast<f32>(v1278.w);
										let v1283 = v799 + v971;
										let v1284 = nearest_walls_[v1283];
										let v1285 = bitcast<f32>(v1284.x);
										let v1286 = bitcast<f32>(v1284.y);
										let v1287 = bitcast<f32>(v1284.z);
										let v1288 = bitcast<f32>(v1284.w);
										let v1289 = (v926 + (((v920 * v1262) + (v922 * v1263)) + (v924 * v1264)));
										let v1290 = (((v920 * v1279) + (v922 * v1280)) + (v924 * v1281));
										var v1291 = v1290;
										if v944 {
											v1291 = max(v1290, ((min(max((((((v1279 * v1279) + (v1280 * v1280)) + (v1281 * v1281)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1292 = (v1282 - v1289);
										let v1293 = (((v920 * v1285) + (v922 * v1286)) + (v924 * v1287));
										var v1294 = v1293;
										if v944 {
											v1294 = max(v1293, ((min(max((((((v1285 * v1285) + (v1286 * v1286)) + (v1287 * v1287)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1295 = max(v1291, v1294);
										let v1296 = min(max(((v1295 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1297 = (v1292 + (v1296 * ((v1288 - v1282) * min(max(((v1295 - v1291) * 1e+20f), 0f), 1f))));
										let v1298 = max(v1297, (v1296 * v1297));
										var v1299 = v1244;
										var v1300 = v1245;
										var v1301 = v1246;
										var v1302 = v1247;
										var v1303 = v1248;
										var v1304 = v1249;
										var v1305 = v1250;
										var v1306 = v1251;
										var v1307 = v1252;
										var v1308 = v1253;
										var v1309 = 0f;
										if v945 {
											let v1310 = (min(max(((v1291 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1298 - v1292) * 1e+20f), 0f), 1f));
											var v1311 = v1253;
											var v1312 = v1252;
											var v1313 = v1251;
											var v1314 = v1250;
											var v1315 = v1249;
											var v1316 = v1248;
											var v1317 = v1247;
											var v1318 = v1246;
											var v1319 = v1245;
											var v1320 = v1244;
											if (v1310 > 0f) {
												let v1321 = max((1f - (v794 * sqrt(max((v1265 + (v823 * v1292)), 0f)))), 0f);
												let v1322 = (1f - (v1321 * 2f));
												let v1323 = ((v1322 * ((v1322 * ((v1322 * ((v1322 * ((v1322 * ((v1322 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1324 = (((v1321 * v1321) * v1323) * v1310);
												let v1325 = ((v48 * v1324) + (v1261 * v1324));
												v1311 = (v1253 + (v1292 * v1324));
												v1312 = (v1252 + (v1264 * v1324));
												v1313 = (v1251 + (v1263 * v1324));
												v1314 = (v1250 + (v1262 * v1324));
												v1315 = (v1249 + v1324);
												v1316 = (v1248 + v1325);
												v1317 = (v1247 + (v1292 * v1325));
												v1318 = (v1246 + (v1264 * v1325));
												v1319 = (v1245 + (v1263 * v1325));
												v1320 = (v1244 + (v1262 * v1325));
											}
											v1299 = v1320;
											v1300 = v1319;
											v1301 = v1318;
											v1302 = v1317;
											v1303 = v1316;
											v1304 = v1315;
											v1305 = v1314;
											v1306 = v1313;
											v1307 = v1312;
											v1308 = v1311;
											v1309 = v1310;
										}
										let v1326 = max((1f - (v794 * sqrt(max((v1265 + (v823 * v1298)), 0f)))), 0f);
										let v1327 = (1f - (v1326 * 2f));
										let v1328 = ((v1327 * ((v1327 * ((v1327 * ((v1327 * ((v1327 * ((v1327 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1329 = (((v1326 * v1326) * v1328) * (1f - v1309));
										let v1330 = ((v48 * v1329) + (v1261 * v1329));
										v1266 = (v1308 + (v1298 * v1329));
										v1267 = (v1307 + (v1264 * v1329));
										v1268 = (v1306 + (v1263 * v1329));
										v1269 = (v1305 + (v1262 * v1329));
										v1270 = (v1304 + v1329);
										v1271 = (v1303 + v1330);
										v1272 = (v1302 + (v1298 * v1330));
										v1273 = (v1301 + (v1264 * v1330));
										v1274 = (v1300 + (v1263 * v1330));
										v1275 = (v1299 + (v1262 * v1330));
										v1276 = false;
									}
									var v1331 = v1275;
									var v1332 = v1274;
									var v1333 = v1273;
									var v1334 = v1272;
									var v1335 = v1271;
									var v1336 = v1270;
									var v1337 = v1269;
									var v1338 = v1268;
									var v1339 = v1267;
									var v1340 = v1266;
									if v1276 {
										let v1341 = max((1f - (v794 * sqrt(max((v1265 + 0f), 0f)))), 0f);
										let v1342 = (1f - (v1341 * 2f));
										let v1343 = ((v1342 * ((v1342 * ((v1342 * ((v1342 * ((v1342 * ((v1342 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1344 = ((v1341 * v1341) * v1343);
										let v1345 = ((v48 * v1344) + (v1261 * v1344));
										v1331 = (v1244 + (v1262 * v1345));
										v1332 = (v1245 + (v1263 * v1345));
										v1333 = (v1246 + (v1264 * v1345));
										v1334 = (v1247 + (v1345 * 0f));
										v1335 = (v1248 + v1345);
										v1336 = (v1249 + v1344);
										v1337 = (v1250 + (v1262 * v1344));
										v1338 = (v1251 + (v1263 * v1344));
										v1339 = (v1252 + (v1264 * v1344));
										v1340 = (v1253 + (v1344 * 0f));
									}
									if v988 {
										v961 = v1331;
										v962 = v1332;
										v963 = v1333;
										v964 = v1334;
										v965 = v1335;
										v966 = v1336;
										v967 = v1337;
										v968 = v1338;
										v969 = v1339;
										v970 = v1340;
										break;
									}
									else {
										v946 = v992;
										v947 = v991;
										v948 = v990;
										v949 = v989;
										v950 = v986;
										v951 = v1340;
										v952 = v1339;
										v953 = v1338;
										v954 = v1337;
										v955 = v1336;
										v956 = v1335;
										v957 = v1334;
										v958 = v1333;
										v959 = v1332;
										v960 = v1331;
										continue;
									}
								}
								v929 = v970;
								v930 = v969;
								v931 = v968;
								v932 = v967;
								v933 = v966;
								v934 = v965;
								v935 = v964;
								v936 = v963;
								v937 = v962;
								v938 = v961;
							}
							let v1346 = max((1f - (sqrt(v828) / v793)), 0f);
							let v1347 = (1f - (v1346 * 2f));
							let v1348 = ((v1347 * ((v1347 * ((v1347 * ((v1347 * ((v1347 * ((v1347 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1349 = (((v1346 * v1346) * v1348) * (v781 * (1f - f32(((0u - v928) & 3u)))));
							let v1350 = ((v800 * v1349) + v934);
							let v1351 = (v819 + (v829 * v938));
							let v1352 = (v817 + (v829 * v937));
							let v1353 = (v816 + (v829 * v936));
							if v822 {
								let v1354 = (v829 * 2f);
								var v1355 = v818;
								loop {
									let v1356 = v1355;
									let v1357 = countTrailingZeros(v1356);
									let v1358 = v1357 * 2u;
									let v1359 = stack[v1358 * 4u + 1u];
									let v1360 = bitcast<f32>(v1359);
									let v1361 = stack[v1358 * 4u + 2u];
									let v1362 = bitcast<f32>(v1361);
									let v1363 = stack[v1358 * 4u + 3u];
									let v1364 = bitcast<f32>(v1363);
									let v1365 = stack[v1358 * 4u + 4u];
									let v1366 = (v1354 * (select(0f, v935, (v1357 == v824)) + ((((v938 * v1360) + (v937 * v1362)) + (v936 * v1364)) + (v1350 * max(bitcast<f32>(v1365), 0f)))));
									let v1367 = local0[v1357 + 3u];
									local0[v1357 + 3u] = bitcast<u32>((bitcast<f32>(v1367) + v1366));
									let v1368 = (1u << v1357);
									if (v1368 != v818) {
										var v1369 = (v1368 ^ v818);
										loop {
											let v1370 = v1369;
											let v1371 = countTrailingZeros(v1370);
											let v1372 = v1371 * 2u;
											let v1373 = stack[v1372 * 4u + 1u];
											let v1374 = stack[v1372 * 4u + 2u];
											let v1375 = stack[v1372 * 4u + 3u];
											let v1376 = local0[v1371 + 3u];
											local0[v1371 + 3u] = bitcast<u32>((bitcast<f32>(v1376) + (v1366 * max((-(((v1360 * bitcast<f32>(v1373)) + (v1362 * bitcast<f32>(v1374))) + (v1364 * bitcast<f32>(v1375)))), 0f))));
											let v1377 = ((v1370 + 4294967295u) & v1370);
											if (v1377 == 0u) {
												break;
											}
											else {
												v1369 = v1377;
												continue;
											}
										}
									}
									let v1378 = ((v1356 + 4294967295u) & v1356);
									if (v1378 == 0u) {
										break;
									}
									else {
										v1355 = v1378;
										continue;
									}
								}
							}
							let v1379 = (v1349 + v933);
							let v1380 = (v820 + (v829 * v932));
							let v1381 = (v815 + (v829 * v931));
							let v1382 = (v814 + (v829 * v930));
							if v822 {
								let v1383 = (v829 * 2f);
								var v1384 = v818;
								loop {
									let v1385 = v1384;
									let v1386 = countTrailingZeros(v1385);
									let v1387 = v1386 * 2u;
									let v1388 = stack[v1387 * 4u + 1u];
									let v1389 = bitcast<f32>(v1388);
									let v1390 = stack[v1387 * 4u + 2u];
									let v1391 = bitcast<f32>(v1390);
									let v1392 = stack[v1387 * 4u + 3u];
									let v1393 = bitcast<f32>(v1392);
									let v1394 = stack[v1387 * 4u + 4u];
									let v1395 = (v1383 * (select(0f, v929, (v1386 == v824)) + ((((v932 * v1389) + (v931 * v1391)) + (v930 * v1393)) + (v1379 * max(bitcast<f32>(v1394), 0f)))));
									let v1396 = local1[v1386 + 3u];
									local1[v1386 + 3u] = bitcast<u32>((bitcast<f32>(v1396) + v1395));
									let v1397 = (1u << v1386);
									if (v1397 != v818) {
										var v1398 = (v1397 ^ v818);
										loop {
											let v1399 = v1398;
											let v1400 = countTrailingZeros(v1399);
											let v1401 = v1400 * 2u;
											let v1402 = stack[v1401 * 4u + 1u];
											let v1403 = stack[v1401 * 4u + 2u];
											let v1404 = stack[v1401 * 4u + 3u];
											let v1405 = local1[v1400 + 3u];
											local1[v1400 + 3u] = bitcast<u32>((bitcast<f32>(v1405) + (v1395 * max((-(((v1389 * bitcast<f32>(v1402)) + (v1391 * bitcast<f32>(v1403))) + (v1393 * bitcast<f32>(v1404)))), 0f))));
											let v1406 = ((v1399 + 4294967295u) & v1399);
											if (v1406 == 0u) {
												break;
											}
											else {
												v1398 = v1406;
												continue;
											}
										}
									}
									let v1407 = ((v1385 + 4294967295u) & v1385);
									if (v1407 == 0u) {
										break;
									}
									else {
										v1384 = v1407;
										continue;
									}
								}
							}
							v912 = v1351;
							v913 = v1380;
							v914 = v1352;
							v915 = v1353;
							v916 = v1381;
							v917 = v1382;
						}
						let v1408 = (v818 + 1u);
						if ((v1408 >> v516) != 0u) {
							v808 = v912;
							v809 = v913;
							v810 = v914;
							v811 = v915;
							v812 = v916;
							v813 = v917;
							break;
						}
						else {
							v801 = v917;
							v802 = v916;
							v803 = v915;
							v804 = v914;
							v805 = v1408;
							v806 = v912;
							v807 = v913;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v810);
					local0[2u] = bitcast<u32>(v811);
					local1[1u] = bitcast<u32>(v812);
					local1[2u] = bitcast<u32>(v813);
					v785 = v808;
					v786 = v809;
					v787 = v810;
					v788 = v811;
					v789 = v812;
					v790 = v813;
				}
				local0[0u] = bitcast<u32>(v785);
				local1[0u] = bitcast<u32>(v786);
				let v1409 = ((-v515) - (v506 * v785));
				let v1410 = ((-v514) - (v506 * v787));
				let v1411 = ((-v513) - (v506 * v788));
				let v1412 = (v512 + (v506 * v786));
				let v1413 = (v511 + (v506 * v789));
				let v1414 = (v510 + (v506 * v790));
				var v1415 = v1411;
				var v1416 = v1410;
				var v1417 = v1409;
				var v1418 = v1414;
				var v1419 = v1413;
				var v1420 = v1412;
				if v784 {
					var v1421 = 0u;
					var v1422 = v1411;
					var v1423 = v1410;
					var v1424 = v1409;
					var v1425 = v1414;
					var v1426 = v1413;
					var v1427 = v1412;
					var v1428 = f32();
					var v1429 = f32();
					var v1430 = f32();
					var v1431 = f32();
					var v1432 = f32();
					var v1433 = f32();
					loop {
						let v1434 = v1421;
						let v1435 = v1422;
						let v1436 = v1423;
						let v1437 = v1424;
						let v1438 = v1425;
						let v1439 = v1426;
						let v1440 = v1427;
						let v1441 = v1434 * 2u;
						let v1442 = stack[v1441 * 4u + 1u];
						let v1443 = bitcast<f32>(v1442);
						let v1444 = stack[v1441 * 4u + 2u];
						let v1445 = bitcast<f32>(v1444);
						let v1446 = stack[v1441 * 4u + 3u];
						let v1447 = bitcast<f32>(v1446);
						let v1448 = local0[v1434 + 3u];
						let v1449 = (v506 * bitcast<f32>(v1448));
						let v1450 = (v1437 + (v1443 * v1449));
						let v1451 = (v1436 + (v1445 * v1449));
						let v1452 = (v1435 + (v1447 * v1449));
						let v1453 = local1[v1434 + 3u];
						let v1454 = (v506 * bitcast<f32>(v1453));
						let v1455 = (v1440 - (v1443 * v1454));
						let v1456 = (v1439 - (v1445 * v1454));
						let v1457 = (v1438 - (v1447 * v1454));
						let v1458 = (v1434 + 1u);
						if (v1458 == v516) {
							v1428 = v1450;
							v1429 = v1451;
							v1430 = v1452;
							v1431 = v1455;
							v1432 = v1456;
							v1433 = v1457;
							break;
						}
						else {
							v1421 = v1458;
							v1422 = v1452;
							v1423 = v1451;
							v1424 = v1450;
							v1425 = v1457;
							v1426 = v1456;
							v1427 = v1455;
							continue;
						}
					}
					v1415 = v1430;
					v1416 = v1429;
					v1417 = v1428;
					v1418 = v1433;
					v1419 = v1432;
					v1420 = v1431;
				}
				let v1459 = (v48 * 2f);
				let v1460 = ((v1459 * v1420) + v1417);
				let v1461 = ((v1459 * v1419) + v1416);
				let v1462 = ((v1459 * v1418) + v1415);
				var v1463 = f32();
				var v1464 = true;
				if (!(v228 > 0f)) {
					let v1465 = (1f / v507);
					let v1466 = (((v227 - (sqrt((((v1460 * v1460) + (v1461 * v1461)) + (v1462 * v1462))) * 2f)) - ((v1465 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v227 - (v1465 * ((v37 * 12f) * sqrt((((v320 * v320) + (v321 * v321)) + (v322 * v322)))))), 0f) * 0.11f));
					v1463 = ((min(max((2f - (sqrt((((v1420 * v1420) + (v1419 * v1419)) + (v1418 * v1418))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1466, 0f));
					v1464 = false;
				}
				var v1467 = v1463;
				if v1464 {
					v1467 = (min((0.4f / (sqrt((((v1420 * v1420) + (v1419 * v1419)) + (v1418 * v1418))) + 1e-06f)), 1f) * (-v228));
				}
				let v1468 = (v1467 * 2f);
				let v1469 = (v508 * (v1417 + (v1420 * v1468)));
				let v1470 = (v508 * (v1416 + (v1419 * v1468)));
				let v1471 = (v508 * (v1415 + (v1418 * v1468)));
				var v1472 = v1471;
				var v1473 = v1470;
				var v1474 = v1469;
				var v1475 = 0u;
				if v784 {
					let v1476 = max(v1467, 0f);
					let v1477 = (abs(v48) + 1e-12f);
					let v1478 = max(v227, 0f);
					let v1479 = (v506 * 2f);
					let v1480 = (v1478 + 1e-12f);
					let v1481 = (v1478 * v508);
					let v1482 = signature_[12u].z;
					let v1483 = signature_[14u].z;
					let v1484 = (signature_[14u].x != 0u);
					let v1485 = (0.5f / v36);
					let v1486 = (signature_[12u].w == 0u);
					let v1487 = (0.32f / v1485);
					let v1488 = (v1485 * 0.5f);
					let v1489 = bitcast<f32>(signature_[5u].y);
					let v1490 = bitcast<f32>(signature_[5u].z);
					let v1491 = bitcast<f32>(signature_[5u].w);
					let v1492 = (v323 + bitcast<f32>(signature_[1u].y));
					let v1493 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1489 * v1492));
					let v1494 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1490 * v1492));
					let v1495 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1491 * v1492));
					let v1496 = bitcast<f32>(signature_[6u].x);
					let v1497 = bitcast<f32>(signature_[6u].y);
					let v1498 = bitcast<f32>(signature_[6u].z);
					let v1499 = (v1489 + ((v1497 * v1495) - (v1494 * v1498)));
					let v1500 = (v1490 + ((v1493 * v1498) - (v1496 * v1495)));
					let v1501 = (v1491 + ((v1496 * v1494) - (v1497 * v1493)));
					let v1502 = (v505 / v36);
					let v1503 = signature_[13u].z;
					var v1504 = 0u;
					var v1505 = v1471;
					var v1506 = v1470;
					var v1507 = v1469;
					var v1508 = u32();
					var v1509 = f32();
					var v1510 = f32();
					var v1511 = f32();
					loop {
						let v1512 = v1504;
						let v1513 = v1505;
						let v1514 = v1506;
						let v1515 = v1507;
						let v1516 = v1512 * 2u;
						let v1517 = stack[v1516 * 4u + 1u];
						let v1518 = bitcast<f32>(v1517);
						let v1519 = stack[v1516 * 4u + 2u];
						let v1520 = bitcast<f32>(v1519);
						let v1521 = stack[v1516 * 4u + 3u];
						let v1522 = bitcast<f32>(v1521);
						let v1523 = stack[v1516 * 4u + 4u];
						let v1524 = bitcast<f32>(v1523);
						let v1525 = stack[v1516 * 4u + 5u];
						let v1526 = bitcast<f32>(v1525);
						let v1527 = stack[v1516 * 4u + 6u];
						let v1528 = min(max(((1.25f - ((v1524 * 0.5f) / v36)) * 1.3333334f), 0f), 1f);
						let v1529 = ((v1476 * ((((v1460 * v1518) + (v1461 * v1520)) + (v1462 * v1522)) * (v508 * (v1528 * ((v1526 * 0.6666666f) * v1528))))) / v1477);
						let v1530 = (v1515 + (v1518 * v1529));
						let v1531 = (v1514 + (v1520 * v1529));
						let v1532 = (v1513 + (v1522 * v1529));
						let v1533 = ((((v1420 * v1518) + (v1419 * v1520)) + (v1418 * v1522)) * ((v1468 * v1526) * v1528));
						let v1534 = local0[v1512 + 3u];
						let v1535 = ((v508 * ((v506 * bitcast<f32>(v1534)) + v1533)) + v1529);
						let v1536 = (v1527 == 4294967295u);
						let v1537 = (!v1536);
						if v1537 {
							let v1538 = local1[v1512 + 3u];
							let v1539 = ((v1533 / v1480) + (v1479 * bitcast<f32>(v1538)));
							let v1540 = (v1481 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1541 = (v1528 > 0.5f);
							let v1542 = v1482 + v1527 * 25u;
							let v1543 = colliders_[v1542 + 22u];
							let v1544 = bitcast<f32>(v1543.z);
							if (!(v1544 == 0f)) {
								let v1545 = (-v1539);
								let v1546 = (v1518 * v1545);
								let v1547 = (v1520 * v1545);
								let v1548 = (v1522 * v1545);
								let v1549 = colliders_[v1542 + 19u];
								let v1550 = colliders_[v1542 + 20u];
								let v1551 = (v44 - bitcast<f32>(v1549.w));
								let v1552 = (v45 - bitcast<f32>(v1550.x));
								let v1553 = (v46 - bitcast<f32>(v1550.y));
								let v1554 = (1f / v1544);
								let v1555 = (v1554 * ((v1548 * v1552) - (v1547 * v1553)));
								let v1556 = (v1554 * ((v1546 * v1553) - (v1548 * v1551)));
								let v1557 = (v1554 * ((v1547 * v1551) - (v1546 * v1552)));
								let v1558 = v1483 * 2u + v1527 * 31u;
								let v1559 = wide_from_float(min(max((v1546 * 16777216f), (-1e+15f)), 1e+15f));
								let v1560 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 16u], i32(v1559.x)));
								let v1561 = (u32((v1560 > (v1559.x ^ 4294967295u))) + vec2u(v1559.y >> 0u, 0u).x);
								if (v1561 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 17u], i32(v1561));
								}
								let v1562 = wide_from_float(min(max((v1547 * 16777216f), (-1e+15f)), 1e+15f));
								let v1563 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 18u], i32(v1562.x)));
								let v1564 = (u32((v1563 > (v1562.x ^ 4294967295u))) + vec2u(v1562.y >> 0u, 0u).x);
								if (v1564 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 19u], i32(v1564));
								}
								let v1565 = wide_from_float(min(max((v1548 * 16777216f), (-1e+15f)), 1e+15f));
								let v1566 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 20u], i32(v1565.x)));
								let v1567 = (u32((v1566 > (v1565.x ^ 4294967295u))) + vec2u(v1565.y >> 0u, 0u).x);
								if (v1567 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 21u], i32(v1567));
								}
								let v1568 = wide_from_float(min(max((v1555 * 16777216f), (-1e+15f)), 1e+15f));
								let v1569 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 22u], i32(v1568.x)));
								let v1570 = (u32((v1569 > (v1568.x ^ 4294967295u))) + vec2u(v1568.y >> 0u, 0u).x);
								if (v1570 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 23u], i32(v1570));
								}
								let v1571 = wide_from_float(min(max((v1556 * 16777216f), (-1e+15f)), 1e+15f));
								let v1572 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 24u], i32(v1571.x)));
								let v1573 = (u32((v1572 > (v1571.x ^ 4294967295u))) + vec2u(v1571.y >> 0u, 0u).x);
								if (v1573 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 25u], i32(v1573));
								}
								let v1574 = wide_from_float(min(max((v1557 * 16777216f), (-1e+15f)), 1e+15f));
								let v1575 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 26u], i32(v1574.x)));
								let v1576 = (u32((v1575 > (v1574.x ^ 4294967295u))) + vec2u(v1574.y >> 0u, 0u).x);
								if (v1576 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 27u], i32(v1576));
								}
								let v1577 = wide_from_float(min(max((v1539 * 16777216f), (-1e+15f)), 1e+15f));
								let v1578 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 28u], i32(v1577.x)));
								let v1579 = (u32((v1578 > (v1577.x ^ 4294967295u))) + vec2u(v1577.y >> 0u, 0u).x);
								if (v1579 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 29u], i32(v1579));
								}
								let v1580 = wide_from_float(min(max(((v1539 * v1540) * 16777216f), (-1e+15f)), 1e+15f));
								let v1581 = u32(atomicAdd(&impulse_sums_[v1558 * 2u + 30u], i32(v1580.x)));
								let v1582 = (u32((v1581 > (v1580.x ^ 4294967295u))) + vec2u(v1580.y >> 0u, 0u).x);
								if (v1582 != 0u) {
									atomicAdd(&impulse_sums_[v1558 * 2u + 31u], i32(v1582));
								}
								if v1541 {
									atomicMax(&impulse_sums_[v1558 * 2u + 54u], i32(bitcast<u32>((1f / max(v1540, 1e-20f)))));
								}
							}
						}
						let v1583 = stack[0u];
						if (v1484 & (v1583 > 1u)) {
							let v1584 = (max(v1535, 0f) * bitcast<f32>(materials_[v56 + 1u].x));
							let v1585 = v1482 + v1527 * 25u;
							let v1586 = select(v1486, true, v1536);
							let v1587 = (!v1586);
							let v1588 = v1483 * 2u + v1527 * 31u;
							var v1589 = 0u;
							loop {
								let v1590 = v1589;
								let v1591 = v1590 * 2u;
								let v1592 = stack[v1591 * 4u + 1u];
								let v1593 = bitcast<f32>(v1592);
								let v1594 = stack[v1591 * 4u + 2u];
								let v1595 = bitcast<f32>(v1594);
								let v1596 = stack[v1591 * 4u + 3u];
								let v1597 = bitcast<f32>(v1596);
								let v1598 = stack[v1591 * 4u + 4u];
								let v1599 = bitcast<f32>(v1598);
								let v1600 = stack[v1591 * 4u + 5u];
								let v1601 = bitcast<f32>(v1600);
								let v1602 = stack[v1591 * 4u + 6u];
								if (v1602 != 4294967295u) {
									let v1603 = v1482 + v1602 * 25u;
									let v1604 = colliders_[v1603 + 22u];
									if (v1604.w != 4294967295u) {
										var v1605 = v1586;
										if v1587 {
											let v1606 = colliders_[v1585 + 22u];
											var v1607 = true;
											if (v1606.w != 4294967295u) {
												var v1608 = false;
												if (v1606.w != v1604.w) {
													let v1609 = colliders_[v1585 + 22u];
													let v1610 = colliders_[v1603 + 22u];
													v1608 = (!(bitcast<f32>(v1609.z) <= bitcast<f32>(v1610.z)));
												}
												v1607 = v1608;
											}
											v1605 = v1607;
										}
										if v1605 {
											let v1611 = (((v1518 * v1593) + (v1520 * v1595)) + (v1522 * v1597));
											let v1612 = colliders_[v1603 + 23u];
											let v1613 = bitcast<f32>(v1612.z);
											let v1614 = bitcast<f32>(v1612.w);
											let v1615 = colliders_[v1603 + 24u];
											let v1616 = bitcast<f32>(v1615.x);
											let v1617 = colliders_[v1603 + 19u];
											let v1618 = colliders_[v1603 + 20u];
											let v1619 = colliders_[v1603 + 17u];
											let v1620 = colliders_[v1603 + 18u];
											let v1621 = (bitcast<f32>(v1617.w) + (((v1613 * bitcast<f32>(v1619.z)) + (v1614 * bitcast<f32>(v1620.y))) + (v1616 * bitcast<f32>(v1617.x))));
											let v1622 = (bitcast<f32>(v1618.x) + (((v1613 * bitcast<f32>(v1619.w)) + (v1614 * bitcast<f32>(v1620.z))) + (v1616 * bitcast<f32>(v1617.y))));
											let v1623 = (bitcast<f32>(v1618.y) + (((v1613 * bitcast<f32>(v1620.x)) + (v1614 * bitcast<f32>(v1620.w))) + (v1616 * bitcast<f32>(v1617.z))));
											let v1624 = (v1487 + v1599);
											let v1625 = ((v44 - (v1593 * v1624)) - v1621);
											let v1626 = ((v45 - (v1595 * v1624)) - v1622);
											let v1627 = ((v46 - (v1597 * v1624)) - v1623);
											let v1628 = (min(max(((1.25f - ((v1599 * 0.5f) / v36)) * 1.3333334f), 0f), 1f) * (v1601 * (v1488 * ((((v1593 - (v1518 * v1611)) * v1625) + ((v1595 - (v1520 * v1611)) * v1626)) + ((v1597 - (v1522 * v1611)) * v1627)))));
											let v1629 = (min(max(((1.2f - (v1485 * (v1524 - (v1599 * v1611)))) * 2.4999998f), 0f), 1f) * v1628);
											if (!(v1629 == 0f)) {
												let v1630 = (v1528 * (v1526 * v1629));
												let v1631 = v1483 * 2u + v1602 * 31u;
												let v1632 = wide_from_float(min(max(((v1518 * v1630) * 16777216f), (-1e+15f)), 1e+15f));
												let v1633 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 44u], i32(v1632.x)));
												let v1634 = (u32((v1633 > (v1632.x ^ 4294967295u))) + vec2u(v1632.y >> 0u, 0u).x);
												if (v1634 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 45u], i32(v1634));
												}
												let v1635 = wide_from_float(min(max(((v1520 * v1630) * 16777216f), (-1e+15f)), 1e+15f));
												let v1636 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 46u], i32(v1635.x)));
												let v1637 = (u32((v1636 > (v1635.x ^ 4294967295u))) + vec2u(v1635.y >> 0u, 0u).x);
												if (v1637 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 47u], i32(v1637));
												}
												let v1638 = wide_from_float(min(max(((v1522 * v1630) * 16777216f), (-1e+15f)), 1e+15f));
												let v1639 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 48u], i32(v1638.x)));
												let v1640 = (u32((v1639 > (v1638.x ^ 4294967295u))) + vec2u(v1638.y >> 0u, 0u).x);
												if (v1640 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 49u], i32(v1640));
												}
												let v1641 = wide_from_float(min(max((v1630 * 16777216f), (-1e+15f)), 1e+15f));
												let v1642 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 50u], i32(v1641.x)));
												let v1643 = (u32((v1642 > (v1641.x ^ 4294967295u))) + vec2u(v1641.y >> 0u, 0u).x);
												if (v1643 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 51u], i32(v1643));
												}
												let v1644 = (v1621 + (v1625 * 0.6666667f));
												let v1645 = (v1622 + (v1626 * 0.6666667f));
												let v1646 = (v1623 + (v1627 * 0.6666667f));
												let v1647 = (v1584 * v1629);
												let v1648 = (v1518 * v1647);
												let v1649 = (v1520 * v1647);
												let v1650 = (v1522 * v1647);
												let v1651 = colliders_[v1603 + 19u];
												let v1652 = colliders_[v1603 + 20u];
												let v1653 = (v1644 - bitcast<f32>(v1651.w));
												let v1654 = (v1645 - bitcast<f32>(v1652.x));
												let v1655 = (v1646 - bitcast<f32>(v1652.y));
												let v1656 = colliders_[v1603 + 22u];
												let v1657 = (1f / bitcast<f32>(v1656.z));
												let v1658 = (v1657 * ((v1650 * v1654) - (v1649 * v1655)));
												let v1659 = (v1657 * ((v1648 * v1655) - (v1650 * v1653)));
												let v1660 = (((v1649 * v1653) - (v1648 * v1654)) * v1657);
												let v1661 = wide_from_float(min(max((v1648 * 16777216f), (-1e+15f)), 1e+15f));
												let v1662 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 32u], i32(v1661.x)));
												let v1663 = (u32((v1662 > (v1661.x ^ 4294967295u))) + vec2u(v1661.y >> 0u, 0u).x);
												if (v1663 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 33u], i32(v1663));
												}
												let v1664 = wide_from_float(min(max((v1649 * 16777216f), (-1e+15f)), 1e+15f));
												let v1665 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 34u], i32(v1664.x)));
												let v1666 = (u32((v1665 > (v1664.x ^ 4294967295u))) + vec2u(v1664.y >> 0u, 0u).x);
												if (v1666 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 35u], i32(v1666));
												}
												let v1667 = wide_from_float(min(max((v1650 * 16777216f), (-1e+15f)), 1e+15f));
												let v1668 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 36u], i32(v1667.x)));
												let v1669 = (u32((v1668 > (v1667.x ^ 4294967295u))) + vec2u(v1667.y >> 0u, 0u).x);
												if (v1669 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 37u], i32(v1669));
												}
												let v1670 = wide_from_float(min(max((v1658 * 16777216f), (-1e+15f)), 1e+15f));
												let v1671 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 38u], i32(v1670.x)));
												let v1672 = (u32((v1671 > (v1670.x ^ 4294967295u))) + vec2u(v1670.y >> 0u, 0u).x);
												if (v1672 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 39u], i32(v1672));
												}
												let v1673 = wide_from_float(min(max((v1659 * 16777216f), (-1e+15f)), 1e+15f));
												let v1674 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 40u], i32(v1673.x)));
												let v1675 = (u32((v1674 > (v1673.x ^ 4294967295u))) + vec2u(v1673.y >> 0u, 0u).x);
												if (v1675 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 41u], i32(v1675));
												}
												let v1676 = wide_from_float(min(max((v1660 * 16777216f), (-1e+15f)), 1e+15f));
												let v1677 = u32(atomicAdd(&impulse_sums_[v1631 * 2u + 42u], i32(v1676.x)));
												let v1678 = (u32((v1677 > (v1676.x ^ 4294967295u))) + vec2u(v1676.y >> 0u, 0u).x);
												if (v1678 != 0u) {
													atomicAdd(&impulse_sums_[v1631 * 2u + 43u], i32(v1678));
												}
												let v1679 = u32(atomicLoad(&impulse_sums_[v1631 * 2u + 55u]));
												let v1680 = (1f - bitcast<f32>(v1679));
												let v1681 = (v1648 * v1680);
												let v1682 = (v1649 * v1680);
												let v1683 = (v1650 * v1680);
												if v1537 {
													let v1684 = colliders_[v1585 + 22u];
													let v1685 = bitcast<f32>(v1684.z);
													if (!(v1685 == 0f)) {
														if (!(((v1683 * v1683) + ((v1681 * v1681) + (v1682 * v1682))) == 0f)) {
															let v1686 = colliders_[v1585 + 19u];
															let v1687 = colliders_[v1585 + 20u];
															let v1688 = (v1644 - bitcast<f32>(v1686.w));
															let v1689 = (v1645 - bitcast<f32>(v1687.x));
															let v1690 = (v1646 - bitcast<f32>(v1687.y));
															let v1691 = (1f / v1685);
															let v1692 = (v1691 * ((v1682 * v1690) - (v1683 * v1689)));
															let v1693 = (v1691 * ((v1683 * v1688) - (v1681 * v1690)));
															let v1694 = (v1691 * ((v1681 * v1689) - (v1682 * v1688)));
															let v1695 = wide_from_float(min(max((v1681 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1696 = u32(atomicAdd(&impulse_sums_[v1588 * 2u], i32(v1695.x)));
															let v1697 = (u32((v1696 > (v1695.x ^ 4294967295u))) + vec2u(v1695.y >> 0u, 0u).x);
															if (v1697 != 0u) {
																atomicAdd(&impulse_sums_[v1588 * 2u + 1u], i32(v1697));
															}
															let v1698 = wide_from_float(min(max((v1682 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1699 = u32(atomicAdd(&impulse_sums_[v1588 * 2u + 2u], i32(v1698.x)));
															let v1700 = (u32((v1699 > (v1698.x ^ 4294967295u))) + vec2u(v1698.y >> 0u, 0u).x);
															if (v1700 != 0u) {
																atomicAdd(&impulse_sums_[v1588 * 2u + 3u], i32(v1700));
															}
															let v1701 = wide_from_float(min(max((v1683 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1702 = u32(atomicAdd(&impulse_sums_[v1588 * 2u + 4u], i32(v1701.x)));
															let v1703 = (u32((v1702 > (v1701.x ^ 4294967295u))) + vec2u(v1701.y >> 0u, 0u).x);
															if (v1703 != 0u) {
																atomicAdd(&impulse_sums_[v1588 * 2u + 5u], i32(v1703));
															}
															let v1704 = wide_from_float(min(max((v1692 * 16777216f), (-1e+15f)), 1e+15f));
															let v1705 = u32(atomicAdd(&impulse_sums_[v1588 * 2u + 6u], i32(v1704.x)));
															let v1706 = (u32((v1705 > (v1704.x ^ 4294967295u))) + vec2u(v1704.y >> 0u, 0u).x);
															if (v1706 != 0u) {
																atomicAdd(&impulse_sums_[v1588 * 2u + 7u], i32(v1706));
															}
															let v1707 = wide_from_float(min(max((v1693 * 16777216f), (-1e+15f)), 1e+15f));
															let v1708 = u32(atomicAdd(&impulse_sums_[v1588 * 2u + 8u], i32(v1707.x)));
															let v1709 = (u32((v1708 > (v1707.x ^ 4294967295u))) + vec2u(v1707.y >> 0u, 0u).x);
															if (v1709 != 0u) {
																atomicAdd(&impulse_sums_[v1588 * 2u + 9u], i32(v1709));
															}
															let v1710 = wide_from_float(min(max((v1694 * 16777216f), (-1e+15f)), 1e+15f));
															let v1711 = u32(atomicAdd(&impulse_sums_[v1588 * 2u + 10u], i32(v1710.x)));
															let v1712 = (u32((v1711 > (v1710.x ^ 4294967295u))) + vec2u(v1710.y >> 0u, 0u).x);
															if (v1712 != 0u) {
																atomicAdd(&impulse_sums_[v1588 * 2u + 11u], i32(v1712));
															}
														}
													}
												}
											}
										}
									}
								}
								let v1713 = (v1590 + 1u);
								let v1714 = stack[0u];
								if (v1713 >= v1714) {
									break;
								}
								else {
									v1589 = v1713;
									continue;
								}
							}
						}
						var v1715 = v1499;
						var v1716 = v1500;
						var v1717 = v1501;
						if v1537 {
							let v1718 = v1482 + v1527 * 25u;
							let v1719 = colliders_[v1718 + 20u];
							let v1720 = colliders_[v1718 + 21u];
							let v1721 = bitcast<f32>(v1720.y);
							let v1722 = bitcast<f32>(v1720.z);
							let v1723 = bitcast<f32>(v1720.w);
							let v1724 = colliders_[v1718 + 19u];
							let v1725 = (v44 - bitcast<f32>(v1724.w));
							let v1726 = (v45 - bitcast<f32>(v1719.x));
							let v1727 = (v46 - bitcast<f32>(v1719.y));
							v1715 = (bitcast<f32>(v1719.z) + ((v1722 * v1727) - (v1723 * v1726)));
							v1716 = (bitcast<f32>(v1719.w) + ((v1723 * v1725) - (v1721 * v1727)));
							v1717 = (bitcast<f32>(v1720.x) + ((v1721 * v1726) - (v1722 * v1725)));
						}
						let v1728 = (v52 - v1715);
						let v1729 = (v53 - v1716);
						let v1730 = (v54 - v1717);
						var v1731 = (-1f);
						if v1537 {
							let v1732 = v1482 + v1527 * 25u;
							let v1733 = colliders_[v1732 + 22u];
							v1731 = bitcast<f32>(v1733.x);
						}
						let v1734 = (((v1518 * v1728) + (v1520 * v1729)) + (v1522 * v1730));
						var v1735 = f32();
						var v1736 = f32();
						var v1737 = f32();
						var v1738 = true;
						if (!(v1731 < 0f)) {
							let v1739 = ((v1728 - (v1518 * v1734)) * 0.3f);
							let v1740 = ((v1729 - (v1520 * v1734)) * 0.3f);
							let v1741 = ((v1730 - (v1522 * v1734)) * 0.3f);
							let v1742 = (max(v1535, 0f) * v1731);
							let v1743 = ((v1741 * v1741) + ((v1739 * v1739) + (v1740 * v1740)));
							var v1744 = v1741;
							var v1745 = v1740;
							var v1746 = v1739;
							if (v1743 > (v1742 * v1742)) {
								let v1747 = (v1742 * inverseSqrt(v1743));
								v1744 = (v1741 * v1747);
								v1745 = (v1740 * v1747);
								v1746 = (v1739 * v1747);
							}
							v1735 = v1744;
							v1736 = v1745;
							v1737 = v1746;
							v1738 = false;
						}
						var v1748 = v1737;
						var v1749 = v1736;
						var v1750 = v1735;
						if v1738 {
							let v1751 = min(((v323 * ((v1526 * v1528) * (v1502 + (sqrt((((v1728 * v1728) + (v1729 * v1729)) + (v1730 * v1730))) * 0.003f)))) / v37), 0.3f);
							v1748 = (v1728 * v1751);
							v1749 = (v1729 * v1751);
							v1750 = (v1730 * v1751);
						}
						var v1752 = 0f;
						if v1537 {
							let v1753 = v1482 + v1527 * 25u;
							let v1754 = colliders_[v1753 + 22u];
							v1752 = select(v1528, 0f, (v1754.w == 4294967295u));
						}
						let v1755 = (v1734 * (v1752 * (-0.02f)));
						let v1756 = ((v1518 * v1755) - v1748);
						let v1757 = ((v1520 * v1755) - v1749);
						let v1758 = ((v1522 * v1755) - v1750);
						let v1759 = (v1530 + v1756);
						let v1760 = (v1531 + v1757);
						let v1761 = (v1532 + v1758);
						let v1762 = bitcast<f32>(materials_[v56 + 1u].x);
						let v1763 = (v1762 * ((v1518 * v1535) + v1756));
						let v1764 = (v1762 * ((v1520 * v1535) + v1757));
						let v1765 = (v1762 * ((v1522 * v1535) + v1758));
						if v1537 {
							let v1766 = v1482 + v1527 * 25u;
							let v1767 = colliders_[v1766 + 22u];
							let v1768 = bitcast<f32>(v1767.z);
							if (!(v1768 == 0f)) {
								if (!(((v1765 * v1765) + ((v1763 * v1763) + (v1764 * v1764))) == 0f)) {
									let v1769 = colliders_[v1766 + 19u];
									let v1770 = colliders_[v1766 + 20u];
									let v1771 = (v44 - bitcast<f32>(v1769.w));
									let v1772 = (v45 - bitcast<f32>(v1770.x));
									let v1773 = (v46 - bitcast<f32>(v1770.y));
									let v1774 = (1f / v1768);
									let v1775 = (v1774 * ((v1764 * v1773) - (v1765 * v1772)));
									let v1776 = (v1774 * ((v1765 * v1771) - (v1763 * v1773)));
									let v1777 = (v1774 * ((v1763 * v1772) - (v1764 * v1771)));
									let v1778 = v1483 * 2u + v1527 * 31u;
									let v1779 = wide_from_float(min(max((v1763 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1780 = u32(atomicAdd(&impulse_sums_[v1778 * 2u], i32(v1779.x)));
									let v1781 = (u32((v1780 > (v1779.x ^ 4294967295u))) + vec2u(v1779.y >> 0u, 0u).x);
									if (v1781 != 0u) {
										atomicAdd(&impulse_sums_[v1778 * 2u + 1u], i32(v1781));
									}
									let v1782 = wide_from_float(min(max((v1764 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1783 = u32(atomicAdd(&impulse_sums_[v1778 * 2u + 2u], i32(v1782.x)));
									let v1784 = (u32((v1783 > (v1782.x ^ 4294967295u))) + vec2u(v1782.y >> 0u, 0u).x);
									if (v1784 != 0u) {
										atomicAdd(&impulse_sums_[v1778 * 2u + 3u], i32(v1784));
									}
									let v1785 = wide_from_float(min(max((v1765 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1786 = u32(atomicAdd(&impulse_sums_[v1778 * 2u + 4u], i32(v1785.x)));
									let v1787 = (u32((v1786 > (v1785.x ^ 4294967295u))) + vec2u(v1785.y >> 0u, 0u).x);
									if (v1787 != 0u) {
										atomicAdd(&impulse_sums_[v1778 * 2u + 5u], i32(v1787));
									}
									let v1788 = wide_from_float(min(max((v1775 * 16777216f), (-1e+15f)), 1e+15f));
									let v1789 = u32(atomicAdd(&impulse_sums_[v1778 * 2u + 6u], i32(v1788.x)));
									let v1790 = (u32((v1789 > (v1788.x ^ 4294967295u))) + vec2u(v1788.y >> 0u, 0u).x);
									if (v1790 != 0u) {
										atomicAdd(&impulse_sums_[v1778 * 2u + 7u], i32(v1790));
									}
									let v1791 = wide_from_float(min(max((v1776 * 16777216f), (-1e+15f)), 1e+15f));
									let v1792 = u32(atomicAdd(&impulse_sums_[v1778 * 2u + 8u], i32(v1791.x)));
									let v1793 = (u32((v1792 > (v1791.x ^ 4294967295u))) + vec2u(v1791.y >> 0u, 0u).x);
									if (v1793 != 0u) {
										atomicAdd(&impulse_sums_[v1778 * 2u + 9u], i32(v1793));
									}
									let v1794 = wide_from_float(min(max((v1777 * 16777216f), (-1e+15f)), 1e+15f));
									let v1795 = u32(atomicAdd(&impulse_sums_[v1778 * 2u + 10u], i32(v1794.x)));
									let v1796 = (u32((v1795 > (v1794.x ^ 4294967295u))) + vec2u(v1794.y >> 0u, 0u).x);
									if (v1796 != 0u) {
										atomicAdd(&impulse_sums_[v1778 * 2u + 11u], i32(v1796));
									}
								}
							}
						}
						if (v1752 > 0f) {
							let v1797 = (v1752 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1798 = v1482 + v1527 * 25u;
							let v1799 = colliders_[v1798 + 22u];
							if (v1799.w != 4294967295u) {
								let v1800 = v1503 * 2u + v1799.w * 77u;
								let v1801 = bodies_[v1800 + 4u];
								let v1802 = bodies_[v1800 + 5u];
								let v1803 = (v44 - bitcast<f32>(v1801.y));
								let v1804 = (v45 - bitcast<f32>(v1802.x));
								let v1805 = (v46 - bitcast<f32>(v1802.y));
								let v1806 = ((v1522 * v1804) - (v1520 * v1805));
								let v1807 = ((v1518 * v1805) - (v1522 * v1803));
								let v1808 = ((v1520 * v1803) - (v1518 * v1804));
								let v1809 = bodies_[v1800 + 66u];
								let v1810 = bodies_[v1800 + 67u];
								let v1811 = bodies_[v1800 + 68u];
								let v1812 = bodies_[v1800 + 69u];
								let v1813 = bodies_[v1800 + 70u];
								let v1814 = ((v1806 * (((bitcast<f32>(v1809.y) * v1806) + (v1807 * bitcast<f32>(v1811.x))) + (v1808 * bitcast<f32>(v1812.y)))) + (v1807 * (((bitcast<f32>(v1810.x) * v1806) + (v1807 * bitcast<f32>(v1811.y))) + (v1808 * bitcast<f32>(v1813.x)))));
								let v1815 = v1483 * 2u + v1527 * 31u;
								let v1816 = ((v1797 * (bitcast<f32>(v1809.x) + (v1814 + (v1808 * (((v1806 * bitcast<f32>(v1810.y)) + (v1807 * bitcast<f32>(v1812.x))) + (v1808 * bitcast<f32>(v1813.y))))))) * 16777216f);
								let v1817 = wide_from_float(min(max(v1816, (-1e+15f)), 1e+15f));
								let v1818 = u32(atomicAdd(&impulse_sums_[v1815 * 2u + 12u], i32(v1817.x)));
								let v1819 = (u32((v1818 > (v1817.x ^ 4294967295u))) + vec2u(v1817.y >> 0u, 0u).x);
								if (v1819 != 0u) {
									atomicAdd(&impulse_sums_[v1815 * 2u + 13u], i32(v1819));
								}
								let v1820 = wide_from_float(min(max((v1797 * 16777216f), (-1e+15f)), 1e+15f));
								let v1821 = u32(atomicAdd(&impulse_sums_[v1815 * 2u + 14u], i32(v1820.x)));
								let v1822 = (u32((v1821 > (v1820.x ^ 4294967295u))) + vec2u(v1820.y >> 0u, 0u).x);
								if (v1822 != 0u) {
									atomicAdd(&impulse_sums_[v1815 * 2u + 15u], i32(v1822));
								}
							}
						}
						let v1823 = (v1512 + 1u);
						let v1824 = stack[0u];
						if (v1823 >= v1824) {
							v1508 = v1824;
							v1509 = v1759;
							v1510 = v1760;
							v1511 = v1761;
							break;
						}
						else {
							v1504 = v1823;
							v1505 = v1761;
							v1506 = v1760;
							v1507 = v1759;
							continue;
						}
					}
					v1472 = v1511;
					v1473 = v1510;
					v1474 = v1509;
					v1475 = v1508;
				}
				let v1825 = (v52 + (v325 + v1474));
				let v1826 = (v53 + (v326 + v1473));
				let v1827 = (v54 + (v327 + v1472));
				var v1828 = v1827;
				var v1829 = v1826;
				var v1830 = v1825;
				var v1831 = v1475;
				if v376 {
					let v1832 = contacts_[v315 + 1u];
					let v1833 = bitcast<f32>(v1832.x);
					let v1834 = bitcast<f32>(v1832.y);
					let v1835 = bitcast<f32>(v1832.z);
					let v1836 = contacts_[v315];
					let v1837 = (((v1833 * bitcast<f32>(v1836.x)) + (v1834 * bitcast<f32>(v1836.y))) + (v1835 * bitcast<f32>(v1836.z)));
					var v1838 = v1475;
					var v1839 = v1825;
					var v1840 = v1826;
					var v1841 = v1827;
					if (v1837 < 0f) {
						let v1842 = (((v1833 * v1833) + (v1834 * v1834)) + (v1835 * v1835));
						var v1843 = v1827;
						var v1844 = v1826;
						var v1845 = v1825;
						var v1846 = v1475;
						if ((v1837 * v1837) > (v1842 * 0.85f)) {
							let v1847 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1848 = (min(max((((v37 * v1842) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v1849 = contacts_[v315 + 1u];
							let v1850 = signature_[12u].z;
							let v1851 = v1850 + v1849.w * 25u;
							let v1852 = colliders_[v1851 + 20u];
							let v1853 = colliders_[v1851 + 21u];
							let v1854 = bitcast<f32>(v1853.y);
							let v1855 = bitcast<f32>(v1853.z);
							let v1856 = bitcast<f32>(v1853.w);
							let v1857 = colliders_[v1851 + 19u];
							let v1858 = (v44 - bitcast<f32>(v1857.w));
							let v1859 = (v45 - bitcast<f32>(v1852.x));
							let v1860 = (v46 - bitcast<f32>(v1852.y));
							let v1861 = (v1848 * ((bitcast<f32>(v1852.z) + ((v1855 * v1860) - (v1856 * v1859))) - v1825));
							let v1862 = (v1848 * ((bitcast<f32>(v1852.w) + ((v1856 * v1858) - (v1854 * v1860))) - v1826));
							let v1863 = (v1848 * ((bitcast<f32>(v1853.x) + ((v1854 * v1859) - (v1855 * v1858))) - v1827));
							let v1864 = (v1847 * v1861);
							let v1865 = (v1847 * v1862);
							let v1866 = (v1847 * v1863);
							let v1867 = colliders_[v1851 + 22u];
							let v1868 = bitcast<f32>(v1867.z);
							if (!(v1868 == 0f)) {
								if (!(((v1866 * v1866) + ((v1864 * v1864) + (v1865 * v1865))) == 0f)) {
									let v1869 = (1f / v1868);
									let v1870 = (v1869 * ((v1860 * v1865) - (v1859 * v1866)));
									let v1871 = (v1869 * ((v1858 * v1866) - (v1860 * v1864)));
									let v1872 = (v1869 * ((v1859 * v1864) - (v1858 * v1865)));
									let v1873 = signature_[14u].z;
									let v1874 = v1873 * 2u + v1849.w * 31u;
									let v1875 = wide_from_float(min(max((v1864 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1876 = u32(atomicAdd(&impulse_sums_[v1874 * 2u], i32(v1875.x)));
									let v1877 = (u32((v1876 > (v1875.x ^ 4294967295u))) + vec2u(v1875.y >> 0u, 0u).x);
									if (v1877 != 0u) {
										atomicAdd(&impulse_sums_[v1874 * 2u + 1u], i32(v1877));
									}
									let v1878 = wide_from_float(min(max((v1865 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1879 = u32(atomicAdd(&impulse_sums_[v1874 * 2u + 2u], i32(v1878.x)));
									let v1880 = (u32((v1879 > (v1878.x ^ 4294967295u))) + vec2u(v1878.y >> 0u, 0u).x);
									if (v1880 != 0u) {
										atomicAdd(&impulse_sums_[v1874 * 2u + 3u], i32(v1880));
									}
									let v1881 = wide_from_float(min(max((v1866 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1882 = u32(atomicAdd(&impulse_sums_[v1874 * 2u + 4u], i32(v1881.x)));
									let v1883 = (u32((v1882 > (v1881.x ^ 4294967295u))) + vec2u(v1881.y >> 0u, 0u).x);
									if (v1883 != 0u) {
										atomicAdd(&impulse_sums_[v1874 * 2u + 5u], i32(v1883));
									}
									let v1884 = wide_from_float(min(max((v1870 * 16777216f), (-1e+15f)), 1e+15f));
									let v1885 = u32(atomicAdd(&impulse_sums_[v1874 * 2u + 6u], i32(v1884.x)));
									let v1886 = (u32((v1885 > (v1884.x ^ 4294967295u))) + vec2u(v1884.y >> 0u, 0u).x);
									if (v1886 != 0u) {
										atomicAdd(&impulse_sums_[v1874 * 2u + 7u], i32(v1886));
									}
									let v1887 = wide_from_float(min(max((v1871 * 16777216f), (-1e+15f)), 1e+15f));
									let v1888 = u32(atomicAdd(&impulse_sums_[v1874 * 2u + 8u], i32(v1887.x)));
									let v1889 = (u32((v1888 > (v1887.x ^ 4294967295u))) + vec2u(v1887.y >> 0u, 0u).x);
									if (v1889 != 0u) {
										atomicAdd(&impulse_sums_[v1874 * 2u + 9u], i32(v1889));
									}
									let v1890 = wide_from_float(min(max((v1872 * 16777216f), (-1e+15f)), 1e+15f));
									let v1891 = u32(atomicAdd(&impulse_sums_[v1874 * 2u + 10u], i32(v1890.x)));
									let v1892 = (u32((v1891 > (v1890.x ^ 4294967295u))) + vec2u(v1890.y >> 0u, 0u).x);
									if (v1892 != 0u) {
										atomicAdd(&impulse_sums_[v1874 * 2u + 11u], i32(v1892));
									}
								}
							}
							let v1893 = stack[0u];
							v1843 = (v1827 + v1863);
							v1844 = (v1826 + v1862);
							v1845 = (v1825 + v1861);
							v1846 = v1893;
						}
						v1838 = v1846;
						v1839 = v1845;
						v1840 = v1844;
						v1841 = v1843;
					}
					var v1894 = v1841;
					var v1895 = v1840;
					var v1896 = v1839;
					var v1897 = v1838;
					if (v1838 > 1u) {
						let v1898 = (v36 * 2.4f);
						let v1899 = stack[7u];
						let v1900 = ((((v1899 >> 8u) & 255u) & 1u) != 0u);
						var v1901 = 1u;
						var v1902 = false;
						var v1903 = bool();
						loop {
							let v1904 = v1901;
							let v1905 = v1902;
							let v1906 = v1904 * 2u;
							let v1907 = stack[v1906 * 4u + 1u];
							let v1908 = bitcast<f32>(v1907);
							let v1909 = stack[v1906 * 4u + 2u];
							let v1910 = bitcast<f32>(v1909);
							let v1911 = stack[v1906 * 4u + 3u];
							let v1912 = bitcast<f32>(v1911);
							let v1913 = stack[v1906 * 4u + 7u];
							let v1914 = ((((v1913 >> 8u) & 255u) & 1u) != 0u);
							let v1915 = stack[v1906 * 4u + 6u];
							var v1916 = 0u;
							var v1917 = v1905;
							var v1918 = bool();
							loop {
								let v1919 = v1916;
								let v1920 = v1917;
								let v1921 = v1919 * 2u;
								let v1922 = stack[v1921 * 4u + 1u];
								let v1923 = stack[v1921 * 4u + 2u];
								let v1924 = stack[v1921 * 4u + 3u];
								let v1925 = (((v1908 * bitcast<f32>(v1922)) + (v1910 * bitcast<f32>(v1923))) + (v1912 * bitcast<f32>(v1924)));
								var v1926 = true;
								if (v1925 <= (-0.999f)) {
									let v1927 = stack[v1906 * 4u + 4u];
									let v1928 = stack[v1921 * 4u + 4u];
									v1926 = (!((bitcast<f32>(v1927) + bitcast<f32>(v1928)) > v1898));
								}
								let v1929 = stack[v1921 * 4u + 7u];
								let v1930 = stack[v1921 * 4u + 6u];
								var v1931 = false;
								if (!((v1915 == v1930) & select(v1900, true, select(((((v1929 >> 8u) & 255u) & 1u) != 0u), true, v1914)))) {
									let v1932 = stack[v1906 * 4u + 7u];
									let v1933 = stack[v1921 * 4u + 7u];
									v1931 = select(((abs(v1925) > 0.1f) & v1926), true, select(((((v1933 >> 0u) & 255u) & 1u) != 0u), true, ((((v1932 >> 0u) & 255u) & 1u) != 0u)));
								}
								let v1934 = (v1920 | v1931);
								let v1935 = (v1919 + 1u);
								if (v1935 == v1904) {
									v1918 = v1934;
									break;
								}
								else {
									v1916 = v1935;
									v1917 = v1934;
									continue;
								}
							}
							let v1936 = (v1904 + 1u);
							if (v1936 == v1838) {
								v1903 = v1918;
								break;
							}
							else {
								v1901 = v1936;
								v1902 = v1918;
								continue;
							}
						}
						var v1937 = v1841;
						var v1938 = v1840;
						var v1939 = v1839;
						var v1940 = v1838;
						if v1903 {
							let v1941 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1942 = stack[6u];
							var v1943 = f32();
							var v1944 = f32();
							var v1945 = f32();
							var v1946 = u32();
							var v1947 = f32();
							var v1948 = f32();
							var v1949 = f32();
							var v1950 = true;
							if (v1942 != 4294967295u) {
								let v1951 = signature_[12u].z;
								let v1952 = v1951 + v1942 * 25u;
								let v1953 = colliders_[v1952 + 20u];
								let v1954 = colliders_[v1952 + 21u];
								let v1955 = bitcast<f32>(v1954.y);
								let v1956 = bitcast<f32>(v1954.z);
								let v1957 = bitcast<f32>(v1954.w);
								let v1958 = colliders_[v1952 + 19u];
								let v1959 = (v44 - bitcast<f32>(v1958.w));
								let v1960 = (v45 - bitcast<f32>(v1953.x));
								let v1961 = (v46 - bitcast<f32>(v1953.y));
								let v1962 = bitcast<f32>(signature_[5u].y);
								let v1963 = bitcast<f32>(signature_[5u].z);
								let v1964 = bitcast<f32>(signature_[5u].w);
								let v1965 = bitcast<f32>(signature_[6u].x);
								let v1966 = bitcast<f32>(signature_[6u].y);
								let v1967 = bitcast<f32>(signature_[6u].z);
								let v1968 = (v323 + bitcast<f32>(signature_[1u].y));
								let v1969 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1962 * v1968));
								let v1970 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1963 * v1968));
								let v1971 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1964 * v1968));
								v1943 = (bitcast<f32>(v1954.x) + ((v1955 * v1960) - (v1956 * v1959)));
								v1944 = (bitcast<f32>(v1953.w) + ((v1957 * v1959) - (v1955 * v1961)));
								v1945 = (bitcast<f32>(v1953.z) + ((v1956 * v1961) - (v1957 * v1960)));
								v1946 = v1951;
								v1947 = (v1962 + ((v1966 * v1971) - (v1970 * v1967)));
								v1948 = (v1963 + ((v1969 * v1967) - (v1965 * v1971)));
								v1949 = (v1964 + ((v1965 * v1970) - (v1966 * v1969)));
								v1950 = false;
							}
							var v1972 = v1949;
							var v1973 = v1948;
							var v1974 = v1947;
							var v1975 = v1946;
							var v1976 = v1945;
							var v1977 = v1944;
							var v1978 = v1943;
							if v1950 {
								let v1979 = bitcast<f32>(signature_[5u].y);
								let v1980 = bitcast<f32>(signature_[5u].z);
								let v1981 = bitcast<f32>(signature_[5u].w);
								let v1982 = (v323 + bitcast<f32>(signature_[1u].y));
								let v1983 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1979 * v1982));
								let v1984 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1980 * v1982));
								let v1985 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1981 * v1982));
								let v1986 = bitcast<f32>(signature_[6u].x);
								let v1987 = bitcast<f32>(signature_[6u].y);
								let v1988 = bitcast<f32>(signature_[6u].z);
								let v1989 = (v1979 + ((v1987 * v1985) - (v1984 * v1988)));
								let v1990 = (v1980 + ((v1983 * v1988) - (v1986 * v1985)));
								let v1991 = (v1981 + ((v1986 * v1984) - (v1987 * v1983)));
								let v1992 = signature_[12u].z;
								v1972 = v1991;
								v1973 = v1990;
								v1974 = v1989;
								v1975 = v1992;
								v1976 = v1989;
								v1977 = v1990;
								v1978 = v1991;
							}
							let v1993 = (v1839 - v1976);
							let v1994 = (v1840 - v1977);
							let v1995 = (v1841 - v1978);
							var v1996 = 0u;
							var v1997 = sqrt((((v1993 * v1993) + (v1994 * v1994)) + (v1995 * v1995)));
							var v1998 = f32();
							loop {
								let v1999 = v1996;
								let v2000 = v1997;
								let v2001 = v1999 * 2u;
								let v2002 = stack[v2001 * 4u + 6u];
								var v2003 = v1974;
								var v2004 = v1973;
								var v2005 = v1972;
								if (v2002 != 4294967295u) {
									let v2006 = v1975 + v2002 * 25u;
									let v2007 = colliders_[v2006 + 20u];
									let v2008 = colliders_[v2006 + 21u];
									let v2009 = bitcast<f32>(v2008.y);
									let v2010 = bitcast<f32>(v2008.z);
									let v2011 = bitcast<f32>(v2008.w);
									let v2012 = colliders_[v2006 + 19u];
									let v2013 = (v44 - bitcast<f32>(v2012.w));
									let v2014 = (v45 - bitcast<f32>(v2007.x));
									let v2015 = (v46 - bitcast<f32>(v2007.y));
									v2003 = (bitcast<f32>(v2007.z) + ((v2010 * v2015) - (v2011 * v2014)));
									v2004 = (bitcast<f32>(v2007.w) + ((v2011 * v2013) - (v2009 * v2015)));
									v2005 = (bitcast<f32>(v2008.x) + ((v2009 * v2014) - (v2010 * v2013)));
								}
								let v2016 = (v2003 - v1976);
								let v2017 = (v2004 - v1977);
								let v2018 = (v2005 - v1978);
								let v2019 = max((sqrt((((v2016 * v2016) + (v2017 * v2017)) + (v2018 * v2018))) * 1e+02f), v2000);
								let v2020 = (v1999 + 1u);
								if (v2020 == v1838) {
									v1998 = v2019;
									break;
								}
								else {
									v1996 = v2020;
									v1997 = v2019;
									continue;
								}
							}
							let v2021 = ((v40 * 0.6f) * sqrt((abs(v48) / v1941)));
							var v2022 = v1841;
							var v2023 = v1840;
							var v2024 = v1839;
							var v2025 = v1838;
							if (!(v1998 >= v2021)) {
								let v2026 = (((1f - (v1998 / v2021)) * 0.5f) / f32(v1838));
								let v2027 = (v1941 * v2026);
								let v2028 = wide_from_float(min(max((v2027 * 16777216f), (-1e+15f)), 1e+15f));
								let v2029 = (v2028.x ^ 4294967295u);
								let v2030 = vec2u(v2028.y >> 0u, 0u).x;
								let v2031 = signature_[14u].z;
								let v2032 = signature_[13u].z;
								var v2033 = 0u;
								var v2034 = v1841;
								var v2035 = v1840;
								var v2036 = v1839;
								var v2037 = u32();
								var v2038 = f32();
								var v2039 = f32();
								var v2040 = f32();
								loop {
									let v2041 = v2033;
									let v2042 = v2034;
									let v2043 = v2035;
									let v2044 = v2036;
									let v2045 = v2041 * 2u;
									let v2046 = stack[v2045 * 4u + 6u];
									let v2047 = (v2046 != 4294967295u);
									var v2048 = v1974;
									var v2049 = v1973;
									var v2050 = v1972;
									if v2047 {
										let v2051 = v1975 + v2046 * 25u;
										let v2052 = colliders_[v2051 + 20u];
										let v2053 = colliders_[v2051 + 21u];
										let v2054 = bitcast<f32>(v2053.y);
										let v2055 = bitcast<f32>(v2053.z);
										let v2056 = bitcast<f32>(v2053.w);
										let v2057 = colliders_[v2051 + 19u];
										let v2058 = (v44 - bitcast<f32>(v2057.w));
										let v2059 = (v45 - bitcast<f32>(v2052.x));
										let v2060 = (v46 - bitcast<f32>(v2052.y));
										v2048 = (bitcast<f32>(v2052.z) + ((v2055 * v2060) - (v2056 * v2059)));
										v2049 = (bitcast<f32>(v2052.w) + ((v2056 * v2058) - (v2054 * v2060)));
										v2050 = (bitcast<f32>(v2053.x) + ((v2054 * v2059) - (v2055 * v2058)));
									}
									let v2061 = (v2026 * (v2048 - v1839));
									let v2062 = (v2026 * (v2049 - v1840));
									let v2063 = (v2026 * (v2050 - v1841));
									let v2064 = (v2044 + v2061);
									let v2065 = (v2043 + v2062);
									let v2066 = (v2042 + v2063);
									let v2067 = (v1941 * v2061);
									let v2068 = (v1941 * v2062);
									let v2069 = (v1941 * v2063);
									if v2047 {
										let v2070 = v1975 + v2046 * 25u;
										let v2071 = colliders_[v2070 + 22u];
										let v2072 = bitcast<f32>(v2071.z);
										if (!(v2072 == 0f)) {
											if (!((((v2067 * v2067) + (v2068 * v2068)) + (v2069 * v2069)) == 0f)) {
												let v2073 = colliders_[v2070 + 19u];
												let v2074 = colliders_[v2070 + 20u];
												let v2075 = (v44 - bitcast<f32>(v2073.w));
												let v2076 = (v45 - bitcast<f32>(v2074.x));
												let v2077 = (v46 - bitcast<f32>(v2074.y));
												let v2078 = (1f / v2072);
												let v2079 = (v2078 * ((v2068 * v2077) - (v2069 * v2076)));
												let v2080 = (v2078 * ((v2069 * v2075) - (v2067 * v2077)));
												let v2081 = (v2078 * ((v2067 * v2076) - (v2068 * v2075)));
												let v2082 = v2031 * 2u + v2046 * 31u;
												let v2083 = wide_from_float(min(max((v2067 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2084 = u32(atomicAdd(&impulse_sums_[v2082 * 2u], i32(v2083.x)));
												let v2085 = (u32((v2084 > (v2083.x ^ 4294967295u))) + vec2u(v2083.y >> 0u, 0u).x);
												if (v2085 != 0u) {
													atomicAdd(&impulse_sums_[v2082 * 2u + 1u], i32(v2085));
												}
												let v2086 = wide_from_float(min(max((v2068 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2087 = u32(atomicAdd(&impulse_sums_[v2082 * 2u + 2u], i32(v2086.x)));
												let v2088 = (u32((v2087 > (v2086.x ^ 4294967295u))) + vec2u(v2086.y >> 0u, 0u).x);
												if (v2088 != 0u) {
													atomicAdd(&impulse_sums_[v2082 * 2u + 3u], i32(v2088));
												}
												let v2089 = wide_from_float(min(max((v2069 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2090 = u32(atomicAdd(&impulse_sums_[v2082 * 2u + 4u], i32(v2089.x)));
												let v2091 = (u32((v2090 > (v2089.x ^ 4294967295u))) + vec2u(v2089.y >> 0u, 0u).x);
												if (v2091 != 0u) {
													atomicAdd(&impulse_sums_[v2082 * 2u + 5u], i32(v2091));
												}
												let v2092 = wide_from_float(min(max((v2079 * 16777216f), (-1e+15f)), 1e+15f));
												let v2093 = u32(atomicAdd(&impulse_sums_[v2082 * 2u + 6u], i32(v2092.x)));
												let v2094 = (u32((v2093 > (v2092.x ^ 4294967295u))) + vec2u(v2092.y >> 0u, 0u).x);
												if (v2094 != 0u) {
													atomicAdd(&impulse_sums_[v2082 * 2u + 7u], i32(v2094));
												}
												let v2095 = wide_from_float(min(max((v2080 * 16777216f), (-1e+15f)), 1e+15f));
												let v2096 = u32(atomicAdd(&impulse_sums_[v2082 * 2u + 8u], i32(v2095.x)));
												let v2097 = (u32((v2096 > (v2095.x ^ 4294967295u))) + vec2u(v2095.y >> 0u, 0u).x);
												if (v2097 != 0u) {
													atomicAdd(&impulse_sums_[v2082 * 2u + 9u], i32(v2097));
												}
												let v2098 = wide_from_float(min(max((v2081 * 16777216f), (-1e+15f)), 1e+15f));
												let v2099 = u32(atomicAdd(&impulse_sums_[v2082 * 2u + 10u], i32(v2098.x)));
												let v2100 = (u32((v2099 > (v2098.x ^ 4294967295u))) + vec2u(v2098.y >> 0u, 0u).x);
												if (v2100 != 0u) {
													atomicAdd(&impulse_sums_[v2082 * 2u + 11u], i32(v2100));
												}
											}
										}
										let v2101 = colliders_[v2070 + 22u];
										if (v2101.w != 4294967295u) {
											let v2102 = v2032 * 2u + v2101.w * 77u;
											let v2103 = bodies_[v2102 + 4u];
											let v2104 = bodies_[v2102 + 5u];
											let v2105 = (v44 - bitcast<f32>(v2103.y));
											let v2106 = (v45 - bitcast<f32>(v2104.x));
											let v2107 = (v46 - bitcast<f32>(v2104.y));
											let v2108 = bodies_[v2102 + 66u];
											let v2109 = (v2106 * 0f);
											let v2110 = (v2107 * 0f);
											let v2111 = (v2109 - v2110);
											let v2112 = (v2105 * 0f);
											let v2113 = (v2107 - v2112);
											let v2114 = (v2112 - v2106);
											let v2115 = bitcast<f32>(v2108.y);
											let v2116 = bodies_[v2102 + 67u];
											let v2117 = bitcast<f32>(v2116.x);
											let v2118 = bitcast<f32>(v2116.y);
											let v2119 = bodies_[v2102 + 68u];
											let v2120 = bitcast<f32>(v2119.x);
											let v2121 = bitcast<f32>(v2119.y);
											let v2122 = bodies_[v2102 + 69u];
											let v2123 = bitcast<f32>(v2122.x);
											let v2124 = bitcast<f32>(v2122.y);
											let v2125 = bodies_[v2102 + 70u];
											let v2126 = bitcast<f32>(v2125.x);
											let v2127 = bitcast<f32>(v2125.y);
											let v2128 = (((v2111 * (((v2115 * v2111) + (v2113 * v2120)) + (v2114 * v2124))) + (v2113 * (((v2117 * v2111) + (v2113 * v2121)) + (v2114 * v2126)))) + (v2114 * (((v2111 * v2118) + (v2113 * v2123)) + (v2114 * v2127))));
											let v2129 = (v2109 - v2107);
											let v2130 = (v2110 - v2112);
											let v2131 = (v2105 - v2109);
											let v2132 = (((v2129 * (((v2115 * v2129) + (v2130 * v2120)) + (v2131 * v2124))) + (v2130 * (((v2129 * v2117) + (v2130 * v2121)) + (v2131 * v2126)))) + (v2131 * (((v2129 * v2118) + (v2130 * v2123)) + (v2131 * v2127))));
											let v2133 = (v2106 - v2110);
											let v2134 = (v2110 - v2105);
											let v2135 = (v2112 - v2109);
											let v2136 = (((v2133 * (((v2115 * v2133) + (v2134 * v2120)) + (v2135 * v2124))) + (v2134 * (((v2117 * v2133) + (v2134 * v2121)) + (v2135 * v2126)))) + (v2135 * (((v2133 * v2118) + (v2134 * v2123)) + (v2135 * v2127))));
											let v2137 = v2031 * 2u + v2046 * 31u;
											let v2138 = wide_from_float(min(max(((v2027 * (bitcast<f32>(v2108.x) + ((v2136 + (v2128 + v2132)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2139 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 12u], i32(v2138.x)));
											let v2140 = (u32((v2139 > (v2138.x ^ 4294967295u))) + vec2u(v2138.y >> 0u, 0u).x);
											if (v2140 != 0u) {
												atomicAdd(&impulse_sums_[v2137 * 2u + 13u], i32(v2140));
											}
											let v2141 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 14u], i32(v2028.x)));
											let v2142 = (u32((v2141 > v2029)) + v2030);
											if (v2142 != 0u) {
												atomicAdd(&impulse_sums_[v2137 * 2u + 15u], i32(v2142));
											}
										}
									}
									let v2143 = (v2041 + 1u);
									let v2144 = stack[0u];
									if (v2143 >= v2144) {
										v2037 = v2144;
										v2038 = v2064;
										v2039 = v2065;
										v2040 = v2066;
										break;
									}
									else {
										v2033 = v2143;
										v2034 = v2066;
										v2035 = v2065;
										v2036 = v2064;
										continue;
									}
								}
								v2022 = v2040;
								v2023 = v2039;
								v2024 = v2038;
								v2025 = v2037;
							}
							v1937 = v2022;
							v1938 = v2023;
							v1939 = v2024;
							v1940 = v2025;
						}
						v1894 = v1937;
						v1895 = v1938;
						v1896 = v1939;
						v1897 = v1940;
					}
					v1828 = v1894;
					v1829 = v1895;
					v1830 = v1896;
					v1831 = v1897;
				}
				var v2145 = v1830;
				var v2146 = v1829;
				var v2147 = v1828;
				if v64 {
					var v2148 = v1828;
					var v2149 = v1829;
					var v2150 = v1830;
					if ((bitcast<f32>(materials_[v56 + 1u].y) > 5e-06f) & (v1831 != 0u)) {
						let v2151 = signature_[12u].z;
						let v2152 = bitcast<f32>(signature_[5u].y);
						let v2153 = bitcast<f32>(signature_[5u].z);
						let v2154 = bitcast<f32>(signature_[5u].w);
						let v2155 = (v323 + bitcast<f32>(signature_[1u].y));
						let v2156 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2152 * v2155));
						let v2157 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2153 * v2155));
						let v2158 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2154 * v2155));
						let v2159 = bitcast<f32>(signature_[6u].x);
						let v2160 = bitcast<f32>(signature_[6u].y);
						let v2161 = bitcast<f32>(signature_[6u].z);
						let v2162 = (v2152 + ((v2160 * v2158) - (v2157 * v2161)));
						let v2163 = (v2153 + ((v2156 * v2161) - (v2159 * v2158)));
						let v2164 = (v2154 + ((v2159 * v2157) - (v2160 * v2156)));
						let v2165 = (v36 * v37);
						let v2166 = signature_[14u].z;
						let v2167 = signature_[13u].z;
						var v2168 = v1831;
						var v2169 = 0u;
						var v2170 = v1828;
						var v2171 = v1829;
						var v2172 = v1830;
						var v2173 = f32();
						var v2174 = f32();
						var v2175 = f32();
						loop {
							let v2176 = v2168;
							let v2177 = v2169;
							let v2178 = v2170;
							let v2179 = v2171;
							let v2180 = v2172;
							let v2181 = v2177 * 2u;
							let v2182 = stack[v2181 * 4u + 1u];
							let v2183 = bitcast<f32>(v2182);
							let v2184 = stack[v2181 * 4u + 2u];
							let v2185 = bitcast<f32>(v2184);
							let v2186 = stack[v2181 * 4u + 3u];
							let v2187 = bitcast<f32>(v2186);
							let v2188 = stack[v2181 * 4u + 4u];
							let v2189 = bitcast<f32>(v2188);
							let v2190 = stack[v2181 * 4u + 5u];
							let v2191 = bitcast<f32>(v2190);
							let v2192 = stack[v2181 * 4u + 6u];
							let v2193 = (v2192 == 4294967295u);
							let v2194 = (!v2193);
							var v2195 = v2162;
							var v2196 = v2163;
							var v2197 = v2164;
							if v2194 {
								let v2198 = v2151 + v2192 * 25u;
								let v2199 = colliders_[v2198 + 20u];
								let v2200 = colliders_[v2198 + 21u];
								let v2201 = bitcast<f32>(v2200.y);
								let v2202 = bitcast<f32>(v2200.z);
								let v2203 = bitcast<f32>(v2200.w);
								let v2204 = colliders_[v2198 + 19u];
								let v2205 = (v44 - bitcast<f32>(v2204.w));
								let v2206 = (v45 - bitcast<f32>(v2199.x));
								let v2207 = (v46 - bitcast<f32>(v2199.y));
								v2195 = (bitcast<f32>(v2199.z) + ((v2202 * v2207) - (v2203 * v2206)));
								v2196 = (bitcast<f32>(v2199.w) + ((v2203 * v2205) - (v2201 * v2207)));
								v2197 = (bitcast<f32>(v2200.x) + ((v2201 * v2206) - (v2202 * v2205)));
							}
							let v2208 = (((v2183 * (v2180 - v2195)) + (v2185 * (v2179 - v2196))) + (v2187 * (v2178 - v2197)));
							var v2209 = v2176;
							var v2210 = v2180;
							var v2211 = v2179;
							var v2212 = v2178;
							if (!((materials_[v56 + 4u].x != 0u) | (v2208 <= 0f))) {
								var v2213 = v2193;
								if v2194 {
									let v2214 = v2151 + v2192 * 25u;
									let v2215 = colliders_[v2214 + 22u];
									v2213 = (!(bitcast<f32>(v2215.x) >= 0f));
								}
								var v2216 = v2178;
								var v2217 = v2179;
								var v2218 = v2180;
								var v2219 = v2176;
								if v2213 {
									let v2220 = ((v323 * (((v2191 * min(max(((1.6f - (v2189 / v37)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v56 + 1u].y))) / v2165);
									let v2221 = (v2220 / (v2220 + 1f));
									let v2222 = (bitcast<f32>(materials_[v56 + 1u].x) * (v2221 * (-v2208)));
									let v2223 = (v2183 * v2222);
									let v2224 = (v2185 * v2222);
									let v2225 = (v2187 * v2222);
									var v2226 = false;
									if v2194 {
										let v2227 = v2151 + v2192 * 25u;
										let v2228 = colliders_[v2227 + 22u];
										let v2229 = bitcast<f32>(v2228.z);
										if (!(v2229 == 0f)) {
											if (!(((v2225 * v2225) + ((v2223 * v2223) + (v2224 * v2224))) == 0f)) {
												let v2230 = colliders_[v2227 + 19u];
												let v2231 = colliders_[v2227 + 20u];
												let v2232 = (v44 - bitcast<f32>(v2230.w));
												let v2233 = (v45 - bitcast<f32>(v2231.x));
												let v2234 = (v46 - bitcast<f32>(v2231.y));
												let v2235 = (1f / v2229);
												let v2236 = (v2235 * ((v2224 * v2234) - (v2225 * v2233)));
												let v2237 = (v2235 * ((v2225 * v2232) - (v2223 * v2234)));
												let v2238 = (v2235 * ((v2223 * v2233) - (v2224 * v2232)));
												let v2239 = v2166 * 2u + v2192 * 31u;
												let v2240 = wide_from_float(min(max((v2223 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2241 = u32(atomicAdd(&impulse_sums_[v2239 * 2u], i32(v2240.x)));
												let v2242 = (u32((v2241 > (v2240.x ^ 4294967295u))) + vec2u(v2240.y >> 0u, 0u).x);
												if (v2242 != 0u) {
													atomicAdd(&impulse_sums_[v2239 * 2u + 1u], i32(v2242));
												}
												let v2243 = wide_from_float(min(max((v2224 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2244 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 2u], i32(v2243.x)));
												let v2245 = (u32((v2244 > (v2243.x ^ 4294967295u))) + vec2u(v2243.y >> 0u, 0u).x);
												if (v2245 != 0u) {
													atomicAdd(&impulse_sums_[v2239 * 2u + 3u], i32(v2245));
												}
												let v2246 = wide_from_float(min(max((v2225 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2247 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 4u], i32(v2246.x)));
												let v2248 = (u32((v2247 > (v2246.x ^ 4294967295u))) + vec2u(v2246.y >> 0u, 0u).x);
												if (v2248 != 0u) {
													atomicAdd(&impulse_sums_[v2239 * 2u + 5u], i32(v2248));
												}
												let v2249 = wide_from_float(min(max((v2236 * 16777216f), (-1e+15f)), 1e+15f));
												let v2250 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 6u], i32(v2249.x)));
												let v2251 = (u32((v2250 > (v2249.x ^ 4294967295u))) + vec2u(v2249.y >> 0u, 0u).x);
												if (v2251 != 0u) {
													atomicAdd(&impulse_sums_[v2239 * 2u + 7u], i32(v2251));
												}
												let v2252 = wide_from_float(min(max((v2237 * 16777216f), (-1e+15f)), 1e+15f));
												let v2253 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 8u], i32(v2252.x)));
												let v2254 = (u32((v2253 > (v2252.x ^ 4294967295u))) + vec2u(v2252.y >> 0u, 0u).x);
												if (v2254 != 0u) {
													atomicAdd(&impulse_sums_[v2239 * 2u + 9u], i32(v2254));
												}
												let v2255 = wide_from_float(min(max((v2238 * 16777216f), (-1e+15f)), 1e+15f));
												let v2256 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 10u], i32(v2255.x)));
												let v2257 = (u32((v2256 > (v2255.x ^ 4294967295u))) + vec2u(v2255.y >> 0u, 0u).x);
												if (v2257 != 0u) {
													atomicAdd(&impulse_sums_[v2239 * 2u + 11u], i32(v2257));
												}
											}
										}
										let v2258 = colliders_[v2227 + 22u];
										v2226 = (v2258.w != 4294967295u);
									}
									if ((v2221 > 0.01f) & v2226) {
										let v2259 = (v2221 * bitcast<f32>(materials_[v56 + 1u].x));
										let v2260 = v2151 + v2192 * 25u;
										let v2261 = colliders_[v2260 + 22u];
										if (v2261.w != 4294967295u) {
											let v2262 = v2167 * 2u + v2261.w * 77u;
											let v2263 = bodies_[v2262 + 4u];
											let v2264 = bodies_[v2262 + 5u];
											let v2265 = (v44 - bitcast<f32>(v2263.y));
											let v2266 = (v45 - bitcast<f32>(v2264.x));
											let v2267 = (v46 - bitcast<f32>(v2264.y));
											let v2268 = ((v2187 * v2266) - (v2185 * v2267));
											let v2269 = ((v2183 * v2267) - (v2187 * v2265));
											let v2270 = ((v2185 * v2265) - (v2183 * v2266));
											let v2271 = bodies_[v2262 + 66u];
											let v2272 = bodies_[v2262 + 67u];
											let v2273 = bodies_[v2262 + 68u];
											let v2274 = bodies_[v2262 + 69u];
											let v2275 = bodies_[v2262 + 70u];
											let v2276 = ((v2268 * (((bitcast<f32>(v2271.y) * v2268) + (v2269 * bitcast<f32>(v2273.x))) + (v2270 * bitcast<f32>(v2274.y)))) + (v2269 * (((bitcast<f32>(v2272.x) * v2268) + (v2269 * bitcast<f32>(v2273.y))) + (v2270 * bitcast<f32>(v2275.x)))));
											let v2277 = v2166 * 2u + v2192 * 31u;
											let v2278 = ((v2259 * (bitcast<f32>(v2271.x) + (v2276 + (v2270 * (((v2268 * bitcast<f32>(v2272.y)) + (v2269 * bitcast<f32>(v2274.x))) + (v2270 * bitcast<f32>(v2275.y))))))) * 16777216f);
											let v2279 = wide_from_float(min(max(v2278, (-1e+15f)), 1e+15f));
											let v2280 = u32(atomicAdd(&impulse_sums_[v2277 * 2u + 12u], i32(v2279.x)));
											let v2281 = (u32((v2280 > (v2279.x ^ 4294967295u))) + vec2u(v2279.y >> 0u, 0u).x);
											if (v2281 != 0u) {
												atomicAdd(&impulse_sums_[v2277 * 2u + 13u], i32(v2281));
											}
											let v2282 = wide_from_float(min(max((v2259 * 16777216f), (-1e+15f)), 1e+15f));
											let v2283 = u32(atomicAdd(&impulse_sums_[v2277 * 2u + 14u], i32(v2282.x)));
											let v2284 = (u32((v2283 > (v2282.x ^ 4294967295u))) + vec2u(v2282.y >> 0u, 0u).x);
											if (v2284 != 0u) {
												atomicAdd(&impulse_sums_[v2277 * 2u + 15u], i32(v2284));
											}
										}
									}
									let v2285 = (v2208 * v2221);
									let v2286 = stack[0u];
									v2216 = (v2178 - (v2187 * v2285));
									v2217 = (v2179 - (v2185 * v2285));
									v2218 = (v2180 - (v2183 * v2285));
									v2219 = v2286;
								}
								v2209 = v2219;
								v2210 = v2218;
								v2211 = v2217;
								v2212 = v2216;
							}
							let v2287 = (v2177 + 1u);
							if (v2287 >= v2209) {
								v2173 = v2210;
								v2174 = v2211;
								v2175 = v2212;
								break;
							}
							else {
								v2168 = v2209;
								v2169 = v2287;
								v2170 = v2212;
								v2171 = v2211;
								v2172 = v2210;
								continue;
							}
						}
						v2148 = v2175;
						v2149 = v2174;
						v2150 = v2173;
					}
					v2145 = v2150;
					v2146 = v2149;
					v2147 = v2148;
				}
				v328 = v2147;
				v329 = v2146;
				v330 = v2145;
				v331 = false;
			}
			var v2288 = v328;
			var v2289 = v329;
			var v2290 = v330;
			if v331 {
				var v2291 = f32();
				var v2292 = f32();
				var v2293 = true;
				if (!(v228 > 0f)) {
					let v2294 = (v48 * 2f);
					let v2295 = ((v2294 * v223) - v226);
					let v2296 = ((v2294 * v222) - v225);
					let v2297 = ((v2294 * v221) - v224);
					let v2298 = (v40 * v40);
					let v2299 = (1f / v2298);
					let v2300 = (((v227 - (sqrt(((v2295 * v2295) + ((v2296 * v2296) + (v2297 * v2297)))) * 2f)) - ((v2299 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v227 - (v2299 * ((v37 * 12f) * sqrt((((v320 * v320) + (v321 * v321)) + (v322 * v322)))))), 0f) * 0.11f));
					v2291 = ((min(max((2f - (sqrt(((v223 * v223) + ((v222 * v222) + (v221 * v221)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v2300, 0f));
					v2292 = v2298;
					v2293 = false;
				}
				var v2301 = v2292;
				var v2302 = v2291;
				if v2293 {
					v2301 = (v40 * v40);
					v2302 = (min((0.4f / (sqrt(((v223 * v223) + ((v222 * v222) + (v221 * v221)))) + 1e-06f)), 1f) * (-v228));
				}
				let v2303 = (v2302 * 2f);
				let v2304 = ((v2301 * v38) * v323);
				v2288 = (v54 + (v327 + (v2304 * ((v223 * v2303) - v226))));
				v2289 = (v53 + (v326 + (v2304 * ((v222 * v2303) - v225))));
				v2290 = (v52 + (v325 + (v2304 * ((v221 * v2303) - v224))));
			}
			var v2305 = v2288;
			var v2306 = v2289;
			var v2307 = v2290;
			if v64 {
				let v2308 = neighbor_count_[v70];
				var v2309 = v2290;
				var v2310 = v2289;
				var v2311 = v2288;
				if (v2308 == 4294967295u) {
					let v2312 = signature_[22u].z;
					let v2313 = v2312 + v33;
					let v2314 = point_[v2313];
					let v2315 = (v2314.w + 2654435769u);
					let v2316 = (((v2315 >> 16u) ^ v2315) * 2246822507u);
					let v2317 = (((v2316 >> 13u) ^ v2316) * 3266489909u);
					let v2318 = ((v2317 >> 16u) ^ v2317);
					let v2319 = ((v36 * 3e+01f) * 0.577f);
					let v2320 = (v2319 * ((f32((v2318 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2321 = (v2319 * ((f32(((v2318 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2322 = (v2319 * ((f32(((v2317 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2323 = min(max((1f - (((v2288 * v2322) + ((v2290 * v2320) + (v2289 * v2321))) / max(((v2322 * v2322) + ((v2320 * v2320) + (v2321 * v2321))), 1e-30f))), 0f), 1f);
					v2309 = (v2290 + (v2320 * v2323));
					v2310 = (v2289 + (v2321 * v2323));
					v2311 = (v2288 + (v2322 * v2323));
				}
				let v2324 = (v44 + (v323 * v2309));
				let v2325 = (v45 + (v323 * v2310));
				let v2326 = (v46 + (v323 * v2311));
				let v2327 = bitcast<f32>(signature_[1u].y);
				let v2328 = (v36 * 0.98f);
				var v2329 = v2326;
				var v2330 = v2325;
				var v2331 = v2324;
				var v2332 = v2311;
				var v2333 = v2310;
				var v2334 = v2309;
				if v234 {
					let v2335 = bitcast<f32>(signature_[6u].x);
					let v2336 = bitcast<f32>(signature_[6u].y);
					let v2337 = bitcast<f32>(signature_[6u].z);
					let v2338 = (((v2335 * v2335) + (v2336 * v2336)) + (v2337 * v2337));
					var v2339 = f32();
					var v2340 = f32();
					var v2341 = f32();
					var v2342 = f32();
					var v2343 = f32();
					var v2344 = f32();
					var v2345 = f32();
					var v2346 = f32();
					var v2347 = f32();
					var v2348 = true;
					if (!((abs(v2327) * v2338) < 1e-20f)) {
						let v2349 = sqrt(v2338);
						let v2350 = (v2349 * (-v2327));
						let v2351 = (1f / v2349);
						let v2352 = (v2335 * v2351);
						let v2353 = (v2336 * v2351);
						let v2354 = (v2337 * v2351);
						let v2355 = (abs(v2350) < 0.03f);
						var v2356 = f32();
						var v2357 = true;
						if (!v2355) {
							v2356 = sin(v2350);
							v2357 = false;
						}
						var v2358 = v2356;
						if v2357 {
							v2358 = (v2350 * (1f - ((v2350 * v2350) / 6f)));
						}
						let v2359 = select((1f - cos(v2350)), (v2350 * (v2358 * 0.5f)), v2355);
						let v2360 = bitcast<f32>(signature_[2u].y);
						let v2361 = bitcast<f32>(signature_[2u].z);
						let v2362 = bitcast<f32>(signature_[2u].w);
						let v2363 = ((v2353 * v2362) - (v2354 * v2361));
						let v2364 = ((v2354 * v2360) - (v2352 * v2362));
						let v2365 = ((v2352 * v2361) - (v2353 * v2360));
						let v2366 = bitcast<f32>(signature_[3u].x);
						let v2367 = bitcast<f32>(signature_[3u].y);
						let v2368 = bitcast<f32>(signature_[3u].z);
						let v2369 = ((v2353 * v2368) - (v2354 * v2367));
						let v2370 = ((v2354 * v2366) - (v2352 * v2368));
						let v2371 = ((v2352 * v2367) - (v2353 * v2366));
						let v2372 = bitcast<f32>(signature_[3u].w);
						let v2373 = bitcast<f32>(signature_[4u].x);
						let v2374 = bitcast<f32>(signature_[4u].y);
						let v2375 = ((v2353 * v2374) - (v2354 * v2373));
						let v2376 = ((v2354 * v2372) - (v2352 * v2374));
						let v2377 = ((v2352 * v2373) - (v2353 * v2372));
						v2339 = ((v2374 + (v2358 * v2377)) + (v2359 * ((v2352 * v2376) - (v2353 * v2375))));
						v2340 = ((v2373 + (v2358 * v2376)) + (v2359 * ((v2354 * v2375) - (v2352 * v2377))));
						v2341 = ((v2372 + (v2358 * v2375)) + (v2359 * ((v2353 * v2377) - (v2354 * v2376))));
						v2342 = ((v2368 + (v2358 * v2371)) + (v2359 * ((v2352 * v2370) - (v2353 * v2369))));
						v2343 = ((v2367 + (v2358 * v2370)) + (v2359 * ((v2354 * v2369) - (v2352 * v2371))));
						v2344 = ((v2366 + (v2358 * v2369)) + (v2359 * ((v2353 * v2371) - (v2354 * v2370))));
						v2345 = ((v2360 + (v2358 * v2363)) + (v2359 * ((v2353 * v2365) - (v2354 * v2364))));
						v2346 = ((v2361 + (v2358 * v2364)) + (v2359 * ((v2354 * v2363) - (v2352 * v2365))));
						v2347 = ((v2362 + (v2358 * v2365)) + (v2359 * ((v2352 * v2364) - (v2353 * v2363))));
						v2348 = false;
					}
					var v2378 = v2347;
					var v2379 = v2346;
					var v2380 = v2345;
					var v2381 = v2344;
					var v2382 = v2343;
					var v2383 = v2342;
					var v2384 = v2341;
					var v2385 = v2340;
					var v2386 = v2339;
					if v2348 {
						v2378 = bitcast<f32>(signature_[2u].w);
						v2379 = bitcast<f32>(signature_[2u].z);
						v2380 = bitcast<f32>(signature_[2u].y);
						v2381 = bitcast<f32>(signature_[3u].x);
						v2382 = bitcast<f32>(signature_[3u].y);
						v2383 = bitcast<f32>(signature_[3u].z);
						v2384 = bitcast<f32>(signature_[3u].w);
						v2385 = bitcast<f32>(signature_[4u].x);
						v2386 = bitcast<f32>(signature_[4u].y);
					}
					let v2387 = bitcast<f32>(signature_[5u].y);
					let v2388 = bitcast<f32>(signature_[5u].z);
					let v2389 = bitcast<f32>(signature_[5u].w);
					let v2390 = (bitcast<f32>(signature_[4u].z) - (v2327 * v2387));
					let v2391 = (bitcast<f32>(signature_[4u].w) - (v2327 * v2388));
					let v2392 = (bitcast<f32>(signature_[5u].x) - (v2327 * v2389));
					let v2393 = (v2324 - v2390);
					let v2394 = (v2325 - v2391);
					let v2395 = (v2326 - v2392);
					let v2396 = (((v2380 * v2393) + (v2379 * v2394)) + (v2378 * v2395));
					let v2397 = (((v2381 * v2393) + (v2382 * v2394)) + (v2383 * v2395));
					let v2398 = (((v2384 * v2393) + (v2385 * v2394)) + (v2386 * v2395));
					let v2399 = max((bitcast<f32>(signature_[6u].w) - v2328), 0f);
					let v2400 = max((bitcast<f32>(signature_[7u].x) - v2328), 0f);
					let v2401 = max((bitcast<f32>(signature_[7u].y) - v2328), 0f);
					let v2402 = min(max(v2396, (-v2399)), v2399);
					let v2403 = min(max(v2397, (-v2400)), v2400);
					let v2404 = min(max(v2398, (-v2401)), v2401);
					let v2405 = (v2402 == v2396);
					let v2406 = (v2403 == v2397);
					let v2407 = (v2404 == v2398);
					var v2408 = v2326;
					var v2409 = v2325;
					var v2410 = v2324;
					var v2411 = v2311;
					var v2412 = v2310;
					var v2413 = v2309;
					if (!((v2405 & v2406) & v2407)) {
						let v2414 = ((v2384 * v2404) + ((v2380 * v2402) + (v2381 * v2403)));
						let v2415 = ((v2385 * v2404) + ((v2379 * v2402) + (v2382 * v2403)));
						let v2416 = ((v2386 * v2404) + ((v2378 * v2402) + (v2383 * v2403)));
						let v2417 = (v2387 + ((v2336 * v2416) - (v2337 * v2415)));
						let v2418 = (v2388 + ((v2337 * v2414) - (v2335 * v2416)));
						let v2419 = (v2389 + ((v2335 * v2415) - (v2336 * v2414)));
						let v2420 = (v2309 - v2417);
						let v2421 = (v2310 - v2418);
						let v2422 = (v2311 - v2419);
						let v2423 = (select((-0f), 1f, v2405) * ((v2378 * v2422) + ((v2380 * v2420) + (v2379 * v2421))));
						let v2424 = (select((-0f), 1f, v2406) * ((v2383 * v2422) + ((v2381 * v2420) + (v2382 * v2421))));
						let v2425 = (select((-0f), 1f, v2407) * ((v2386 * v2422) + ((v2384 * v2420) + (v2385 * v2421))));
						v2408 = (v2392 + v2416);
						v2409 = (v2391 + v2415);
						v2410 = (v2390 + v2414);
						v2411 = (v2419 + ((v2386 * v2425) + ((v2378 * v2423) + (v2383 * v2424))));
						v2412 = (v2418 + ((v2385 * v2425) + ((v2379 * v2423) + (v2382 * v2424))));
						v2413 = (v2417 + ((v2384 * v2425) + ((v2380 * v2423) + (v2381 * v2424))));
					}
					v2329 = v2408;
					v2330 = v2409;
					v2331 = v2410;
					v2332 = v2411;
					v2333 = v2412;
					v2334 = v2413;
				}
				var v2426 = true;
				if v312 {
					let v2427 = (v2331 - v44);
					let v2428 = (v2330 - v45);
					let v2429 = (v2329 - v46);
					let v2430 = v311 * 2u + v33;
					let v2431 = nearby_[v2430];
					let v2432 = (bitcast<f32>(v2431.y) - sqrt((((v2427 * v2427) + (v2428 * v2428)) + (v2429 * v2429))));
					var v2433 = true;
					if (!(v2432 > (v36 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v2434 = signature_[23u].z;
						let v2435 = u32(atomicAdd(&state_[v32 * 4u + 5u], u32(1u)));
						let v2436 = v2434 * 4u + v2435;
						near_colliders_[v2436] = v33;
						v2433 = false;
					}
					var v2437 = false;
					if v2433 {
						nearby_[v2430].y = bitcast<u32>(v2432);
						v2437 = true;
					}
					v2426 = v2437;
				}
				var v2438 = v2309;
				var v2439 = v2310;
				var v2440 = v2311;
				if v2426 {
					let v2441 = signature_[22u].z;
					let v2442 = v2441 + v33;
					point_[v2442].x = bitcast<u32>(v2331);
					point_[v2442].y = bitcast<u32>(v2330);
					point_[v2442].z = bitcast<u32>(v2329);
					v2438 = v2334;
					v2439 = v2333;
					v2440 = v2332;
				}
				v2305 = min(max(v2440, (-1e+15f)), 1e+15f);
				v2306 = min(max(v2439, (-1e+15f)), 1e+15f);
				v2307 = min(max(v2438, (-1e+15f)), 1e+15f);
			}
			let v2443 = signature_[24u].z;
			let v2444 = v2443 + v33;
			motion_next_[v2444] = vec4u(bitcast<u32>(v2307), bitcast<u32>(v2306), bitcast<u32>(v2305), v51.w);
		}
	}
}
